import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { placesOf } from '../../src/monomer/backend/content/transfer/asset-folder';
import { UserError } from '../../src/monomer/shared/user-error';
import { asExport, bundleOf, copiesOf, isEntry } from '../lib/content/bundle';
import { noteSeed } from '../lib/content/common';
import { checksumUpTo } from '../lib/content/seed-age';
import { describeItems } from '../lib/content-counts';
import { exportEnvironment } from '../lib/export-environment';
import { loadProjectModel, seedFile, type ProjectModel } from '../lib/project';
import { replaceFile, saveFiles } from '../lib/save-files';
import { readSettings, type Settings } from '../lib/settings';
import { requireStore } from '../lib/target';
import { withBackend } from '../lib/with-backend';

/** Names the folder of the files, the same on every machine. */
const seedOrigin = 'https://files.invalid';

/** Only in folders that are named for a host, as an export's are. */
async function removeOtherFiles(folder: string, kept: ReadonlySet<string>): Promise<void> {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    const parts = path.relative(folder, file).split(path.sep);
    const isAssetFile = parts.length > 1 && placesOf(`//${parts.join('/')}`).length > 0;
    if (entry.isFile() && isAssetFile && !kept.has(file)) await rm(file);
  }
}

/** Writes the content alone: no model, webhook or user. */
export function saveSeed(file: string, project: ProjectModel, settings: Settings): Promise<string> {
  return withBackend(settings, async (connection) => {
    const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');
    const exported = await exportEnvironment(connection, token);
    const { items, migration } = bundleOf(exported, connection.environment);
    if (items.length === 0) throw new UserError('The store has no content, so the seed stays.');

    const assets = items.filter((item) => !isEntry(item)).flatMap(copiesOf);
    const named = connection.assetOrigins.map(() => seedOrigin);
    const folder = path.dirname(file);
    const { saved } = await saveFiles(assets, folder, connection, {
      ...settings,
      connection: { ...connection, assetOrigins: named },
    });
    const content = asExport(items);
    const locales = exported.locales.map(({ sys, ...locale }) => locale);
    const checksum = migration && checksumUpTo(migration, project);
    const seed = { migration, checksum, locales, tags: exported.tags, ...content };
    await replaceFile(file, `${JSON.stringify(seed, null, 2)}\n`);
    await removeOtherFiles(folder, saved);
    await noteSeed(settings, { items, migration });
    const counts = { entries: content.entries.length, assets: content.assets.length };
    return `Saved ${describeItems(counts)} to ${file}, as of the migration ${migration}.`;
  });
}

export async function seedSave(): Promise<void> {
  const settings = readSettings();
  await requireStore(settings);
  console.log(await saveSeed(seedFile, await loadProjectModel(), settings));
}
