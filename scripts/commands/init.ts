import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { formatted, writeFiles } from '../../codegen/output';
import { ContentService } from '../../src/monomer/backend/content/service';
import { findAssetFile, placesOf } from '../../src/monomer/backend/content/transfer/asset-folder';
import { importFile } from '../../src/monomer/backend/content/transfer/import';
import { readJsonFile } from '../../src/monomer/backend/content/transfer/read-json';
import { addressedTypes, type SiteConfig } from '../../src/monomer/engine/site-config';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { packageFiles, packageRoot } from '../lib/init/dependency';
import { firstMigration } from '../lib/init/first-migration';
import { settleEdits } from '../lib/init/held-back';
import { proposeConfig } from '../lib/init/propose';
import { scaffoldBlocks } from '../lib/init/scaffold';
import { spaceOf, type Space } from '../lib/init/space';
import { starter } from '../lib/init/starter';
import { kebab } from '../lib/names';
import { seedFile } from '../lib/project';
import { codegen } from './codegen';

/** Finds now whatever would make the first start's import fail. */
async function tryImport(file: string): Promise<void> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'monomer-'));
  const service = await ContentService.open({ dataDir, spaceId: 'local' });
  try {
    await importFile(service, file, { environment: 'trial' });
  } finally {
    await service.close();
    await rm(dataDir, { recursive: true });
  }
}

/** Copies the files that the exporter left beside the export. Returns how many it lacks. */
async function copyAssets({ assets }: Space, exportFile: string): Promise<number> {
  let missing = 0;
  for (const { url = '' } of assets.flatMap(({ fields }) => Object.values(fields.file ?? {}))) {
    const source = await findAssetFile(path.dirname(exportFile), url);
    const [place = []] = placesOf(url);
    if (source) await cp(source, path.join(path.dirname(seedFile), ...place));
    else missing++;
  }
  return missing;
}

function* proposals(config: SiteConfig): Iterable<string> {
  for (const [type, { slugField, slugFrom }] of Object.entries(addressedTypes(config))) {
    const field = slugField ?? slugFrom?.[0];
    yield field ? `Each ${type} is a page, at its ${field}.` : `${type} is the home page.`;
  }
  yield 'src/site.config.ts holds those guesses.';
}

/** Works in the new project's folder. */
async function fill(name: string, json: unknown, from: string | undefined): Promise<void> {
  const space = spaceOf(json);
  const config = { ...proposeConfig(space, name), contentsSlug: 'contents' };
  await cp(path.join(packageRoot, 'template'), '.', { recursive: true });
  await writeFiles({
    ...(await packageFiles(process.cwd(), kebab(name) || 'site')),
    [seedFile]: JSON.stringify(json),
  });
  await writeFiles(
    await formatted({
      'migrations/0001-first-model.ts': await firstMigration(space, console.log),
      'src/site.config.ts': `import type { SiteConfig } from 'monomer/config';\n\nexport default ${JSON.stringify(config)} as const satisfies SiteConfig;`,
      ...scaffoldBlocks(space, config),
    }),
  );
  await codegen({});
  console.log([...proposals(config)].join('\n'));
  const missing = from ? await copyAssets(space, from) : 0;
  if (missing > 0) {
    console.log(
      `${missing} asset files do not lie beside the export, so a fallback stands in. After the first start, fetch them with:`,
    );
    console.log(`  npx monomer import ${seedFile} --download-assets`);
  }
}

export async function init(
  typed: string,
  options: { from?: string; publishEdits?: boolean },
): Promise<void> {
  const [start, target] = [process.cwd(), path.resolve(typed)];
  const present = existsSync(target) ? await readdir(target).catch(() => [typed]) : [];
  if (present.some((name) => name !== '.git'))
    throw new UserError(`${typed} is not an empty folder. Choose another.`);
  const from = options.from && path.resolve(options.from);
  if (from) await tryImport(from);
  const json = from ? await settleEdits(await readJsonFile(from), options.publishEdits) : starter;

  // Made aside and moved in, so that a failure leaves nothing behind.
  const made = await mkdir(target, { recursive: true }).catch((error: unknown) => {
    throw new UserError(`${typed} cannot be made. ${messageOf(error)}`);
  });
  const draft = await mkdtemp(path.join(target, 'draft-'));
  let leftover = made ?? draft;
  try {
    process.chdir(draft);
    await fill(path.basename(target), json, from);
    for (const name of await readdir(draft)) await rename(name, path.join(target, name));
    leftover = draft;
  } finally {
    process.chdir(start);
    await rm(leftover, { recursive: true });
  }
  console.log(`Now run: cd ${typed} && npm start`);
}
