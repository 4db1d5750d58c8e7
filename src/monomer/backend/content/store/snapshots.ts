import { newId, type Content } from '../resources';
import { createdSys } from '../versions';
import type { Records } from './records';

/** Keeps an entry as it was just published. */
export async function takeSnapshot(records: Records, entry: Content): Promise<void> {
  const { publishedVersion, publishedAt = entry.sys.updatedAt } = entry.sys;
  const sys = {
    ...createdSys('Snapshot', newId()),
    createdAt: publishedAt,
    updatedAt: publishedAt,
    publishedVersion,
    snapshotType: 'publish',
    snapshotEntityType: 'Entry',
  };
  await records.put('Snapshot', { sys, snapshot: entry }, { parent: entry.sys.id });
}
