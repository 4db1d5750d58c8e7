import type { LoaderContext } from 'monomer/server';
import type { Types } from '../../../codegen/generated/model';
import type { Teasable } from '../cards/teaser';
import { mediaBehind } from './card-summary';
import {
  currentDay,
  listingOf,
  searchable,
  type Listing,
  type ListName,
  type Searchable,
} from './query';
import { isListed, summariseMedia } from './summary';

type Content = LoaderContext<Types>['content'];

/** The ids of the webinars that have a recording. Its address is protected, and is never read. */
async function webinarsWithVideo(content: Content): Promise<string[]> {
  const webinars = await content.all('mediaItem', { having: 'webinarUrl' });
  return webinars.map(({ sys }) => sys.id);
}

/** The same, but with no request for cards that hold no webinar. */
export async function webinarsAmong(
  cards: readonly Teasable[],
  content: Content,
): Promise<string[]> {
  const hasWebinar = cards
    .map(mediaBehind)
    .some((media) => media && summariseMedia(media).type === 'Webinar');
  return hasWebinar ? webinarsWithVideo(content) : [];
}

/** Every item that lists may show. Naming a list saves reading the content type that it lacks. */
export async function readLibrary(content: Content, list: ListName = 'all'): Promise<Searchable[]> {
  const isWritten = list === 'news' || list === 'releases';
  const [articles, items, webinars] = await Promise.all([
    isWritten || list === 'all' ? content.all('textMedia') : [],
    isWritten ? [] : content.all('mediaItem'),
    list === 'webinars' || list === 'all' ? webinarsWithVideo(content) : [],
  ]);
  return [...articles, ...items]
    .map((entry) => searchable(summariseMedia(entry), entry.description?.text))
    .filter(({ item }) => isListed(item, webinars));
}

export async function loadListing(
  content: Content,
  list: ListName,
  limit: number,
): Promise<Listing> {
  return listingOf(await readLibrary(content, list), list, limit, currentDay());
}
