import { importFrom, type ImportOptions } from '../lib/import-file';
import { hasSearch, rebuildSearch, reportStaleSearch } from '../lib/search';
import { readSettings } from '../lib/settings';

export async function importCommand(file: string, options: ImportOptions): Promise<void> {
  const settings = readSettings();
  console.log(await importFrom(file, settings, options));
  const { environment } = settings.connection;
  if (!(await hasSearch()) || (options.env ?? environment) !== environment) return;
  // An import sends no webhooks. The file's model may also be one that the site cannot index.
  await rebuildSearch(settings).catch(reportStaleSearch);
}
