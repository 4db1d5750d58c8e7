// Which media a list holds, and how it is searched, filtered and paged. It runs anywhere.
import { calendarDay } from '../format';
import { hasWords } from '../search/words';
import type { MediaLabel, MediaSummary, MediaType } from './summary';

export const listNames = [
  'all',
  'news',
  'releases',
  'webinars',
  'videos',
  'podcasts',
  'recorded',
  'events',
  'upcoming',
  'past',
] as const;
export type ListName = (typeof listNames)[number];

export const listOfType: Record<MediaType, ListName> = {
  News: 'news',
  Release: 'releases',
  Webinar: 'webinars',
  Video: 'videos',
  Podcast: 'podcasts',
  Event: 'events',
};

/** The most items that one request gives. */
export const largestPage = 60;

export interface Filters {
  q?: string;
  year?: string;
  /** A label's key, or an event's category. */
  category?: string;
  order?: string;
}

export interface MediaQuery extends Filters {
  list: ListName;
  offset: number;
  limit: number;
}

export interface MediaPage {
  items: MediaSummary[];
  total: number;
  /** The last page's, where the one asked for lies beyond the end. */
  offset: number;
  /** The day that told upcoming events from past ones. */
  today: string;
}

/** A summary, with all the words that a search looks in. */
export interface Searchable {
  item: MediaSummary;
  text: string;
}

export function searchable(item: MediaSummary, description = item.description): Searchable {
  const labels = item.labels.map(({ name }) => name);
  return { item, text: [item.title, description, item.day?.slice(0, 4), ...labels].join('\n') };
}

/** The day in São Paulo, as yyyy-mm-dd. */
export function currentDay(now = new Date()): string {
  // An odd millisecond, since midnight UTC would be read as a date with no time.
  return calendarDay(now.toISOString().replace(/\d{3}Z$/, '001Z')) ?? '';
}

export function isFinished({ day }: MediaSummary, today: string): boolean {
  return day !== undefined && day < today;
}

export function belongsTo(list: ListName, item: MediaSummary, today: string): boolean {
  if (item.type !== 'Event') return list === 'all' || list === listOfType[item.type];
  if (item.embed) return list === 'all' || list === 'recorded';
  if (!item.day) return false;
  return list === 'events' || list === (isFinished(item, today) ? 'past' : 'upcoming');
}

function matches({ item, text }: Searchable, { q = '', year, category }: Filters): boolean {
  const isInCategory =
    !category ||
    item.event?.category === category ||
    item.labels.some(({ key }) => key === category);
  const isInYear = !year || item.day?.slice(0, 4) === year;
  return isInCategory && isInYear && (q.trim() === '' || hasWords(text, q));
}

/** Items with no date come last in both orders. */
function byDay(isOldestFirst: boolean): (a: MediaSummary, b: MediaSummary) => number {
  return (a, b) => {
    if (a.day === b.day) return a.id < b.id ? -1 : 1;
    if (!a.day || !b.day) return a.day ? -1 : 1;
    return a.day < b.day === isOldestFirst ? -1 : 1;
  };
}

export function queryMedia(
  library: readonly Searchable[],
  query: MediaQuery,
  today: string,
): MediaPage {
  const { list, order, limit } = query;
  const found = library
    .filter((each) => belongsTo(list, each.item, today) && matches(each, query))
    .map(({ item }) => item)
    .sort(byDay(order ? order === 'oldest' : list === 'upcoming'));
  const lastPage = Math.max(0, Math.ceil(found.length / limit) - 1) * limit;
  const offset = query.offset < found.length ? query.offset : lastPage;
  return { items: found.slice(offset, offset + limit), total: found.length, offset, today };
}

/** What a block needs to show a list: its first page, and the choices of its filters. */
export interface Listing {
  list: ListName;
  first: MediaPage;
  years: string[];
  labels: MediaLabel[];
  /** A sample brings all its items, so that it works with no server. */
  library?: Searchable[];
}

export function listingOf(
  library: readonly Searchable[],
  list: ListName,
  limit: number,
  today: string,
): Listing {
  const items = library.map(({ item }) => item).filter((item) => belongsTo(list, item, today));
  const labels = new Map(items.flatMap((item) => item.labels).map((label) => [label.key, label]));
  return {
    list,
    first: queryMedia(library, { list, offset: 0, limit }, today),
    years: [...new Set(items.flatMap(({ day }) => day?.slice(0, 4) ?? []))].sort().reverse(),
    labels: [...labels.values()].sort((a, b) => a.name.localeCompare(b.name)),
  };
}
