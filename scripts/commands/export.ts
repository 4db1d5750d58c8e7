import path from 'node:path';
import type { Resource } from '../../src/monomer/backend/content/resources';
import { managementClient } from '../../src/monomer/engine/management';
import { readOpenReleases } from '../../src/monomer/model/open-releases';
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
    const open = await readOpenReleases<Resource>(
      managementClient({ ...connection, environment }, token),
    );
    const releases = open.map(({ sys: { id }, title, changes }) => ({
      sys: { id },
      title,
      items: changes.map(({ entity, action, before, base = before, after }) => ({
        entity,
        action,
        copy: after,
        base,
      })),
    }));
    if (releases.length > 0) content.openReleases = releases;
    const held = releases
      .flatMap(({ items }) => items.flatMap(({ copy, base }) => (base ? [copy, base] : copy)))
      .filter(({ sys }) => sys.type === 'Asset');
    const assets = [...content.assets, ...(content.publishedVersions?.assets ?? []), ...held];
    const { saved, foreign } = await saveFiles(assets, path.dirname(file), connection, settings);
    await replaceFile(file, `${JSON.stringify(content, null, 2)}\n`);

    const counts = {
      contentTypes: content.contentTypes.length,
      entries: content.entries.length,
      assets: content.assets.length,
    };
    const written = `Exported ${describeContent(counts)} from ${environment} to ${file}`;
    const left = foreign > 0 ? ` The CMS has only an address for ${counted(foreign, 'file')}.` : '';
    const also =
      open.length > 0
        ? ` It has ${counted(open.length, 'open release')}, with no schedules or reviews.`
        : '';
    return `${written}, with ${counted(saved.size, 'file')} beside it.${left}${also}`;
  });
}
