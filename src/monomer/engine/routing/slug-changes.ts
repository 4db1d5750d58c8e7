import { createHash } from 'node:crypto';
import { ifFound, isApiError, type Management } from '../management';
import type { SiteConfig } from '../site-config';
import type { PublishedEntry } from './entry-paths';
import { automaticPrefix } from './route-table';

const refusals = ['NotFound', 'BadRequest', 'AccessDenied', 'ValidationFailed'];

/** The entry as it was published before this version. Hosted, only `master` has snapshots. */
export async function previousPublication(
  { sys }: PublishedEntry,
  management: Management,
): Promise<PublishedEntry | undefined> {
  const request = management.snapshot.getManyForEntry({ entryId: sys.id, query: { limit: 25 } });
  const versionOf = (entry: PublishedEntry): number => entry.sys.publishedVersion ?? 0;
  const snapshots = await request.catch((error: unknown) => {
    if (!refusals.some((id) => isApiError(error, id))) throw error;
  });
  return snapshots?.items
    .map(({ snapshot }): PublishedEntry => snapshot)
    .filter((snapshot) => versionOf(snapshot) < versionOf({ sys }))
    .sort((one, other) => versionOf(other) - versionOf(one))[0];
}

/** Publishes a redirect from a path to an entry. Its id comes from the path, so a retry is safe. */
export async function leaveRedirect(
  from: string,
  toId: string,
  { redirectType, locales: [{ code }] }: SiteConfig,
  management: Management,
): Promise<void> {
  if (!redirectType) return;
  const entryId = automaticPrefix + createHash('sha1').update(from).digest('hex').slice(0, 20);
  const to = { sys: { type: 'Link', linkType: 'Entry', id: toId } };
  const fields = { from: { [code]: from }, to: { [code]: to } };

  const stored = await ifFound(management.entry.get({ entryId }));
  const open = stored?.sys.archivedAt ? await management.entry.unarchive({ entryId }) : stored;
  const saved = open
    ? await management.entry.update({ entryId }, { ...open, fields })
    : await management.entry.createWithId({ entryId, contentTypeId: redirectType }, { fields });
  await management.entry.publish({ entryId }, saved);
}
