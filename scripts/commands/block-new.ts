import { readFile, rm, writeFile } from 'node:fs/promises';
import { formatted, writeFiles } from '../../codegen/output';
import { replayMigrations } from '../../src/monomer/model/migrations/replay';
import { UserError } from '../../src/monomer/shared/user-error';
import { migrationSource } from '../lib/new-block/migration';
import { checkRequest } from '../lib/new-block/request';
import { blockSources, registered } from '../lib/new-block/sources';
import { loadMigrations, loadRegistry, loadSiteConfig, registryFile } from '../lib/project';
import { codegen } from './codegen';

export async function blockNew(type: string, variant: string): Promise<void> {
  const [site, migrations, registry] = await Promise.all([
    loadSiteConfig(),
    loadMigrations(),
    loadRegistry(),
  ]);
  const { contentTypes } = await replayMigrations(
    migrations,
    site.locales.map(({ code }) => code),
  );
  const block = checkRequest(
    type,
    variant,
    contentTypes,
    registry.variants.map((each) => each.variant.id),
  );

  const before = await readFile(registryFile, 'utf8');
  const after = registered(before, block);
  if (!after)
    throw new UserError(`${registryFile} has no "blocks: [ … ]" list to add the block to.`);
  const number = String(Number.parseInt(migrations.at(-1)?.name ?? '0') + 1).padStart(4, '0');
  const migration = `migrations/${number}-${block.id}.ts`;
  const files = {
    [migration]: migrationSource(block, contentTypes, site),
    ...blockSources(block),
    [registryFile]: after,
  };

  try {
    console.log(`Wrote ${(await writeFiles(await formatted(files))).join(', ')}.`);
    await codegen({});
  } catch (error) {
    await writeFile(registryFile, before);
    for (const made of [migration, `src/blocks/${block.id}`])
      await rm(made, { recursive: true, force: true });
    console.error('That failed, so the new files were removed again.');
    throw error;
  }
  console.log(
    `The block is at /blocks/${block.id}. The next start, or "npm run dev", applies its migration.`,
  );
}
