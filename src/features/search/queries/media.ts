import type { Locale } from '../../../messages';
import { cachedLibrary, type MediaSite } from '../../media/cached-library';
import type { MediaSummary } from '../../media/summary';
import { medias } from '../records/medias';
import { isWordless } from './client';
import { readingOf } from './term';

const hitsPerPage = 1000;

/** Those of the ids that lists may show, in the order given. */
export async function mediaByIds(
  site: MediaSite,
  ids: readonly string[],
  locale: Locale,
): Promise<MediaSummary[]> {
  if (ids.length === 0) return [];
  const byId = new Map((await cachedLibrary(site, locale)).map(({ item }) => [item.id, item]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Every match, the best first and then the newest. */
export async function searchMedia(
  site: MediaSite,
  term: string,
  locale: Locale,
): Promise<MediaSummary[]> {
  const ids: string[] = [];
  const { isApproximate, ...reading } = await readingOf('medias', term);
  for (let page = 0, pages = isWordless(term) ? 0 : 1; page < pages; page++) {
    const parameters = { ...reading, page, hitsPerPage, attributesToRetrieve: ['objectID'] };
    const { hits, nbPages = 0 } = await medias.search(parameters);
    ids.push(...hits.map(({ objectID }) => objectID));
    pages = nbPages;
  }
  return mediaByIds(site, ids, locale);
}
