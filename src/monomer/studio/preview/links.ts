import { sitePreviewId, type SharedLink, type SitePlace } from '../../shared/preview-links';
import { createApi } from '../data/api';

const studioApi = createApi('/api/studio');
const path = '/preview-link';

export interface PreviewLink {
  url: string;
  expiresAt: string;
}

export type ListedLink = SharedLink & PreviewLink;

function absolute<Link extends PreviewLink>(link: Link): Link {
  return { ...link, url: new URL(link.url, location.origin).href };
}

/** What a link shows: one entry's draft, or the whole site in some state. */
export type Shared = { entryId: string; locale: string } | { site: SitePlace };

function queryOf(shared: Shared): Record<string, string | undefined> {
  if (!('site' in shared)) return shared;
  const { entryId: start, release, at, locale } = shared.site;
  return { entryId: sitePreviewId, start, release, at, locale };
}

/** The signed address of an entry's preview, for the Studio's own frame. */
export async function fetchFrameLink(
  entryId: string,
  locale: string,
  release: string | undefined,
): Promise<PreviewLink> {
  const query = { entryId, locale, release, use: 'frame', editorOrigin: location.origin };
  return absolute(await studioApi<PreviewLink>(path, { query }));
}

export async function addLink(shared: Shared): Promise<void> {
  await studioApi(path, { query: { ...queryOf(shared), use: 'share' } });
}

/** Those that still work, newest first. For the site, those of the same release, on any date. */
export async function fetchSharedLinks(shared: Shared): Promise<ListedLink[]> {
  const query = { ...queryOf(shared), use: 'list' };
  return (await studioApi<ListedLink[]>(path, { query })).map(absolute);
}

export async function revokeLink(id: string): Promise<void> {
  await studioApi(path, { method: 'DELETE', query: { id } });
}

/** Marks the cached addresses of the Studio's frames. A new address makes a frame load again. */
export const frameLinkKey = 'frame link';
