import path from 'node:path';
import { counted } from '../../src/monomer/shared/counted';
import { describeContent } from '../lib/content-counts';
import { exportEnvironment } from '../lib/export-environment';
import { replaceFile, saveFiles } from '../lib/save-files';
import type { Settings } from '../lib/settings';
import { targetSettings, type Target } from '../lib/target';
import { withBackend } from '../lib/with-backend';

export async function exportCommand(file: string, target: Target): Promise<void> {
  console.log(await exportTo(file, await targetSettings(target)));
}

/** Writes the export, with the files of its assets beside it, and says what it wrote. */
export function exportTo(
  file: string,
  settings: Settings,
  environment = settings.connection.environment,
): Promise<string> {
  return withBackend(settings, async (connection) => {
    const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');
    const content = await exportEnvironment({ ...connection, environment }, token);
    const assets = [...content.assets, ...(content.publishedVersions?.assets ?? [])];
    const { saved, foreign } = await saveFiles(assets, path.dirname(file), connection, settings);
    await replaceFile(file, `${JSON.stringify(content, null, 2)}\n`);

    const counts = {
      contentTypes: content.contentTypes.length,
      entries: content.entries.length,
      assets: content.assets.length,
    };
    const written = `Exported ${describeContent(counts)} from ${environment} to ${file}`;
    const left = foreign > 0 ? ` The CMS has only an address for ${counted(foreign, 'file')}.` : '';
    return `${written}, with ${counted(saved.size, 'file')} beside it.${left}`;
  });
}
