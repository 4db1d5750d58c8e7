import type { SharedLink } from '../../shared/preview-links';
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

/** The signed address of an entry's preview: for the Studio's own frame, or to share. */
export async function fetchPreviewLink(
  entryId: string,
  locale: string,
  use: 'frame' | 'share',
): Promise<PreviewLink> {
  const editorOrigin = use === 'frame' ? location.origin : undefined;
  const query = { entryId, locale, use, editorOrigin };
  return absolute(await studioApi<PreviewLink>(path, { query }));
}

/** Those that still work, newest first. */
export async function fetchSharedLinks(entryId: string): Promise<ListedLink[]> {
  return (await studioApi<ListedLink[]>(path, { query: { entryId, use: 'list' } })).map(absolute);
}

export async function revokeLink(id: string): Promise<void> {
  await studioApi(path, { method: 'DELETE', query: { id } });
}
