// A migration's transforms reach an open release by the merge. That is enough, unless the release
// itself changes what a transform reads or writes.
import { isDeepStrictEqual } from 'node:util';
import type { Management } from '../../engine/management';
import type { StoredEntry } from '../../engine/stored-entries';
import { linksIn } from '../inspection/content-checks';
import { nameOfRelease, readOpenReleases } from '../open-releases';
import { valuesOf, type EntryWrite } from './entry-writes';

/** An entry of which an open release has its own copy. */
export interface HeldEntry {
  id: string;
  type: string;
  releaseId: string;
  release: string;
  /** The fields that the release changes, each with the ids that it then links to. */
  changed: Map<string, string[]>;
}

export async function readHeldEntries(management: Management): Promise<HeldEntry[]> {
  return (await readOpenReleases<StoredEntry>(management)).flatMap((release) =>
    release.changes
      .filter(({ entity, action }) => entity.sys.linkType === 'Entry' && action === 'publish')
      .map(({ before, base = before ?? undefined, after }) => {
        const fields = Object.keys({ ...base?.fields, ...after.fields }).filter(
          (field) => !before || !isDeepStrictEqual(valuesOf(base, field), valuesOf(after, field)),
        );
        return {
          id: after.sys.id,
          type: after.sys.contentType.sys.id,
          releaseId: release.sys.id,
          release: nameOfRelease(release),
          changed: new Map(
            fields.map((field) => [field, linksIn(after.fields[field]).map(({ id }) => id)]),
          ),
        };
      }),
  );
}

export function heldProblems(
  held: readonly HeldEntry[],
  step: { type: string | undefined; reads: readonly string[]; writes: readonly EntryWrite[] },
): string[] {
  const writes = new Map(step.writes.map((write) => [write.id, write]));
  return held.flatMap(({ id, type, release, releaseId, changed }) => {
    const write = writes.get(id);
    const touched = [
      ...(type === step.type ? step.reads : []),
      ...(write?.from ?? []),
      ...Object.keys(write?.fields ?? {}),
    ];
    const fields = [...changed]
      .filter(
        ([field, links]) =>
          touched.includes(field) || links.some((link) => writes.get(link)?.removes),
      )
      .map(([field]) => field);
    if (fields.length === 0) return [];
    return `${id}: ${fields.join(', ')} changes in ${release}, which would miss this migration. Publish or delete that first, or add --skip ${releaseId}.`;
  });
}
