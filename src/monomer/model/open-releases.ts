// The editors' releases that have yet to go out, which commands must not spoil or leave behind.
import { isApiError, type Management } from '../engine/management';
import { ownCopiesForm, releaseLimits, type Release, type ReleaseChange } from '../shared/releases';

export interface OpenRelease<Entity> extends Release {
  changes: ReleaseChange<Entity>[];
}

interface Placed {
  sys: Record<'space' | 'environment', { sys: { id: string } }>;
}

type Listed = Release & Placed;

function addressOf({ sys }: Placed): string {
  return `/spaces/${sys.space.sys.id}/environments/${sys.environment.sys.id}/releases`;
}

/** None on a hosted space, where the Studio makes none. */
export async function listOpenReleases(management: Management): Promise<Listed[]> {
  const answer = await management.release
    .get({ releaseId: 'capabilities' })
    .catch((error: unknown) => {
      if (!['NotFound', 'AccessDenied'].some((id) => isApiError(error, id))) throw error;
    });
  if (!answer) return [];
  const params = {
    'sys.schemaVersion': ownCopiesForm,
    'sys.status[in]': 'active',
    order: 'sys.id',
    limit: releaseLimits.open,
  };
  return (await management.raw.get<{ items: Listed[] }>(addressOf(answer), { params })).items;
}

export async function readOpenReleases<Entity>(
  management: Management,
): Promise<OpenRelease<Entity>[]> {
  const releases: OpenRelease<Entity>[] = [];
  for (const release of await listOpenReleases(management)) {
    const address = `${addressOf(release)}/${release.sys.id}/changes`;
    const { items } = await management.raw.get<{ items: ReleaseChange<Entity>[] }>(address);
    releases.push({ ...release, changes: items });
  }
  return releases;
}

export function nameOfRelease({ title, metadata, sys }: Release): string {
  return `the ${metadata?.schedules ? 'schedule of' : 'release'} "${title}" (${sys.id})`;
}
