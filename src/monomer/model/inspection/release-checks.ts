// What each open release would do to the published content.
import type { AssetProps } from 'contentful-management';
import { withChanges } from '../../engine/inspection/flaws';
import type { Management } from '../../engine/management';
import type { StoredEntry } from '../../engine/stored-entries';
import { nameOfRelease, readOpenReleases } from '../open-releases';
import type { Finding, Snapshot } from './snapshot';

type Copy = StoredEntry | AssetProps;

/** The conflicts of each, and the errors that `check` finds only with it. They are warnings, since it is not out. */
export async function checkReleases(
  management: Management,
  live: Snapshot,
  check: (snapshot: Snapshot) => Finding[],
): Promise<Finding[]> {
  const releases = await readOpenReleases<Copy>(management);
  const errorsIn = (snapshot: Snapshot): Finding[] =>
    check(snapshot).filter(({ level }) => level === 'error');
  const keyOf = ({ entryId, message }: Finding): string => `${entryId} ${message}`;
  const known = new Set(releases.length > 0 ? errorsIn(live).map(keyOf) : []);
  return releases.flatMap((release) => {
    const conflicts = release.changes
      .filter((change) => change.isWithdrawn || change.conflicts.length > 0)
      .map(({ entity }) => ({
        entryId: entity.sys.id,
        message: 'It conflicts with a change outside.',
      }));
    const fresh = errorsIn({ ...live, ...withChanges(live, release.changes) }).filter(
      (each) => !known.has(keyOf(each)),
    );
    return [...conflicts, ...fresh].map(({ entryId, message }): Finding => ({
      check: 'releases',
      level: 'warning',
      entryId,
      message: `In ${nameOfRelease(release)}: ${message}`,
    }));
  });
}
