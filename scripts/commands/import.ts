import { importFrom, type ImportOptions } from '../lib/import-file';
import { reindexAfterImport } from '../lib/search';
import { readSettings } from '../lib/settings';

export async function importCommand(file: string, options: ImportOptions): Promise<void> {
  const settings = readSettings();
  console.log(await importFrom(file, settings, options));
  const { environment } = settings.connection;
  if (!options.dryRun && (options.env ?? environment) === environment)
    await reindexAfterImport(settings);
}
