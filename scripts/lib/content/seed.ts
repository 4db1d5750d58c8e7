import path from 'node:path';
import { parseExport } from '../../../src/monomer/backend/content/transfer/export-file';
import { importExport } from '../../../src/monomer/backend/content/transfer/import';
import { readJsonFile } from '../../../src/monomer/backend/content/transfer/read-json';
import { isRecord } from '../../../src/monomer/shared/values/json';
import { describeItems } from '../content-counts';
import { withContentService } from '../import-file';
import type { ProjectModel } from '../project';
import type { Settings } from '../settings';
import { asExport, bundleOf, type Item } from './bundle';
import { carried } from './carry';
import { noteSeed } from './common';

/** An item with no date, as the starter's are, is older than any edit. */
function datedItems(stored: unknown): Item[] {
  const { entries, assets, undated } = parseExport(stored).file;
  const updatedAt = new Date(0).toISOString();
  return [...assets, ...entries].map((draft) => ({
    draft: undated.has(draft) ? { ...draft, sys: { ...draft.sys, updatedAt } } : draft,
  }));
}

/** Imports a seed's content as the later migrations leave it. Its own model is never read. */
export async function importSeed(
  name: string,
  project: ProjectModel,
  settings: Settings,
): Promise<string> {
  const stored = await readJsonFile(name);
  const seed = bundleOf(stored, name);
  const migration = seed.migration ?? project.migrations[0]?.name;
  const items = await carried({ ...seed, migration }, name, project, settings);
  const json = { ...asExport(items), tags: isRecord(stored) ? stored.tags : [] };
  const { environment } = settings.connection;
  const { counts, missingFiles } = await withContentService(settings, (service) =>
    importExport(
      service,
      { name, json, folder: path.dirname(name) },
      { environment, overwrite: true },
    ),
  );
  await noteSeed(settings, { items: datedItems(stored), migration });
  const missing =
    missingFiles.length > 0 ? ` It has no file for ${missingFiles.length} of the assets.` : '';
  return `Imported the seed, with ${describeItems(counts)}.${missing}`;
}
