// Tells whether anybody changed an environment between two moments.
import { createHash } from 'node:crypto';
import type { Management } from '../../engine/management';
import { allEntries, everyPage } from '../../engine/stored-entries';
import { ledgerType } from '../../shared/ledger-type';
import { listOpenReleases } from '../open-releases';

/** By kind and id, as in `Entry home`. */
export type Versions = Map<string, { version: number; updatedAt: string }>;

/** A release's own version stays as it is when a copy is edited or a review is added. */
async function releaseVersions(
  management: Management,
): Promise<{ sys: Record<'type' | 'id' | 'updatedAt', string> & { version: number } }[]> {
  return (await listOpenReleases(management)).map(
    ({ sys: { id, version, revision, reviews = [], updatedAt } }) => ({
      sys: { type: 'Release', id, updatedAt, version: version + revision + reviews.length },
    }),
  );
}

export async function versionsOf(management: Management): Promise<Versions> {
  const lists = await Promise.all([
    allEntries(management, { 'sys.contentType.sys.id[ne]': ledgerType, select: 'sys' }),
    everyPage(({ query }) => management.asset.getMany({ query: { ...query, select: 'sys' } })),
    everyPage((paging) => management.contentType.getMany(paging)),
    releaseVersions(management),
  ]);
  return new Map(
    lists
      .flat()
      .map(({ sys: { type, id, version, updatedAt } }) => [
        `${type} ${id}`,
        { version, updatedAt },
      ]),
  );
}

export function editsBetween(before: Versions, after: Versions): string[] {
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].filter((name) => before.get(name)?.version !== after.get(name)?.version);
}

/** Small enough to store: the time of the last change, and a digest of every version. */
export function summaryOf(versions: Versions): { newest: string; digest: string } {
  const hash = createHash('sha256');
  let newest = '';
  for (const [name, { version, updatedAt }] of versions) {
    hash.update(`${name} ${version}\n`);
    if (updatedAt > newest) newest = updatedAt;
  }
  return { newest, digest: hash.digest('hex') };
}
