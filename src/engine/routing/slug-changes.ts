import { createHash } from 'node:crypto';
import { isVisibleIn } from '../blocks/placement';
import { ifFound, type Management } from '../management';
import { conventionalFields, type RouteConfig, type SiteConfig } from '../site-config';
import { pagePath } from './paths';

/** An entry as the Management API and webhooks give it: each field by locale. */
export interface PublishedEntry {
  sys: { id: string; publishedVersion?: number };
  fields?: Record<string, Record<string, unknown> | undefined>;
}

/** An entry's path in each locale, in the order of the site's locales. */
export function pathsOf(
  { fields = {} }: PublishedEntry,
  route: RouteConfig,
  { locales }: SiteConfig,
): (string | undefined)[] {
  const [{ code: defaultCode }] = locales;
  const { visibleLocales } = conventionalFields;
  const visibility = { [visibleLocales]: fields[visibleLocales]?.[defaultCode] };
  const slugs = fields[route.slugField ?? ''];
  return locales.map((locale) =>
    isVisibleIn(visibility, locale.code)
      ? pagePath(route, locale, slugs?.[locale.code] ?? slugs?.[defaultCode])
      : undefined,
  );
}

/** The entry as it was published before this version. */
export async function previousPublication(
  { sys }: PublishedEntry,
  management: Management,
): Promise<PublishedEntry | undefined> {
  const request = management.snapshot.getManyForEntry({ entryId: sys.id, query: { limit: 25 } });
  const versionOf = (entry: PublishedEntry): number => entry.sys.publishedVersion ?? 0;
  return (await ifFound(request))?.items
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
  const entryId = `redirect-${createHash('sha1').update(from).digest('hex').slice(0, 20)}`;
  const to = { sys: { type: 'Link', linkType: 'Entry', id: toId } };
  const fields = { from: { [code]: from }, to: { [code]: to } };

  const stored = await ifFound(management.entry.get({ entryId }));
  const open = stored?.sys.archivedAt ? await management.entry.unarchive({ entryId }) : stored;
  const saved = open
    ? await management.entry.update({ entryId }, { ...open, fields })
    : await management.entry.createWithId({ entryId, contentTypeId: redirectType }, { fields });
  await management.entry.publish({ entryId }, saved);
}
