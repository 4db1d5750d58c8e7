import { createApi } from '../data/api';

const studioApi = createApi('/api/studio');

export interface PreviewLink {
  url: string;
  expiresAt: string;
}

/** The signed address of an entry's preview: for the Studio's own frame, or to share. */
export async function fetchPreviewLink(
  entryId: string,
  locale: string,
  use: 'frame' | 'share',
): Promise<PreviewLink> {
  const editorOrigin = use === 'frame' ? location.origin : undefined;
  const link = await studioApi<PreviewLink>('/preview-link', {
    query: { entryId, locale, use, editorOrigin },
  });
  return { ...link, url: new URL(link.url, location.origin).href };
}
