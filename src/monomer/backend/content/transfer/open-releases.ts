// An import brings the file's open releases back, with no schedule and no reviews.
import { ownCopiesForm } from '../../../shared/releases';
import { asCopy, keep, linkTo, refOf } from '../releases/stages';
import { contentTypeIdOf, type Content } from '../resources';
import type { Scope } from '../service';
import type { Model } from '../store/model';
import { shapeProblems } from '../values/shape';
import { createdSys } from '../versions';
import type { AssetFiles } from './asset-files';
import { describeItem, type ExportFile } from './export-file';

export function documentsOfReleases({ openReleases }: ExportFile): Content[] {
  return openReleases.flatMap(({ items }) =>
    items.flatMap(({ copy, base }) => (base ? [copy, base] : copy)),
  );
}

export function releaseProblems(file: ExportFile, model: Model): string[] {
  return documentsOfReleases(file).flatMap((content) => {
    const isTyped = content.sys.type === 'Asset' || model.types.has(contentTypeIdOf(content) ?? '');
    const untyped = {
      name: 'unknown',
      path: ['sys', 'contentType'],
      details: 'There is no such content type.',
    };
    const problems = isTyped ? shapeProblems(content, model.typeOf(content), model) : [untyped];
    return problems.map((problem) => describeItem('openReleases', content.sys.id, problem));
  });
}

/** One that the environment has already, in whatever state, stays as it is. */
export async function writeReleases(
  scope: Scope,
  file: ExportFile,
  files: AssetFiles,
): Promise<void> {
  const withFiles = async (content: Content): Promise<Content> =>
    content.sys.type === 'Asset' ? files.attach(scope.sql, content) : content;
  for (const { id, title, items } of file.openReleases) {
    if (await scope.records.find('Release', id)) continue;
    const release = {
      sys: {
        ...createdSys('Release', id),
        schemaVersion: ownCopiesForm,
        revision: 1,
        status: 'active' as const,
      },
      title,
      items: items.map(({ action, copy }) => ({ entity: linkTo(refOf(copy)), action })),
    };
    await scope.records.put('Release', release);
    for (const { copy, base } of items) {
      const place = { ...refOf(copy), release };
      await keep(scope, { ...place, role: 'copy' }, asCopy(release, await withFiles(copy)));
      await keep(scope, { ...place, role: 'base' }, base && (await withFiles(base)));
    }
  }
}
