import { readFile, rm } from 'node:fs/promises';
import { formatted, writeFiles } from '../../codegen/output';
import { replayMigrations } from '../../src/monomer/model/migrations/replay';
import { UserError } from '../../src/monomer/shared/user-error';
import { migrationSource } from '../lib/new-block/migration';
import { checkRequest } from '../lib/new-block/request';
import { blockSources, registered, withUrlFields } from '../lib/new-block/sources';
import { loadMigrations, loadRegistry, loadSiteConfig, registryFile } from '../lib/project';
import { codegen } from './codegen';

const configFile = 'src/site.config.ts';

export async function blockNew(type: string, words: readonly string[]): Promise<void> {
  const [site, migrations, registry] = await Promise.all([
    loadSiteConfig(),
    loadMigrations(),
    loadRegistry(),
  ]);
  const { contentTypes } = await replayMigrations(
    migrations,
    site.locales.map(({ code }) => code),
  );
  const takenIds = registry.variants.map(({ variant }) => variant.id);
  const project = { model: contentTypes, site, takenIds };
  const block = checkRequest(type, words, project);

  const before = {
    [registryFile]: await readFile(registryFile, 'utf8'),
    [configFile]: await readFile(configFile, 'utf8'),
  };
  const withBlock = registered(before[registryFile], block);
  if (!withBlock)
    throw new UserError(`${registryFile} has no "blocks: [ … ]" list to add the block to.`);
  const { urlFields } = block;
  const withAddresses = urlFields.length > 0 && withUrlFields(before[configFile], urlFields);
  if (withAddresses === undefined)
    throw new UserError(`${configFile} has no "urlFields: [ … ]" list to add the addresses to.`);
  const number = String(Number.parseInt(migrations.at(-1)?.name ?? '0') + 1).padStart(4, '0');
  const migration = `migrations/${number}-${block.id}.ts`;
  const files = await formatted({
    [migration]: migrationSource(block, project),
    ...blockSources(block),
    [registryFile]: withBlock,
    ...(withAddresses && { [configFile]: withAddresses }),
  });

  try {
    console.log(`Wrote ${(await writeFiles(files)).join(', ')}.`);
    await codegen({}, { ...site, urlFields: [...(site.urlFields ?? []), ...urlFields] });
  } catch (error) {
    await writeFiles(before);
    for (const made of [migration, `src/blocks/${block.id}`])
      await rm(made, { recursive: true, force: true });
    console.error('That failed, so the new files were removed again.');
    throw error;
  }
  console.log(
    `The block is at /blocks/${block.id}. The next start, or "npm run dev", applies its migration.`,
  );
}
