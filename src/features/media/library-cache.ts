// Keeps each language's media in memory for the route handlers, until something in it is published.
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { cacheTags, processState, type Site } from 'monomer/server';
import { unstable_cache } from 'next/cache';
import type { Types } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import { readLibrary } from './library';
import type { Searchable } from './query';

export type MediaSite = Pick<Site<Types>, 'read'>;

interface Held {
  library: Searchable[];
  /** Known only after the read, unlike the content types. */
  pictureTags: string[];
  pictureStamp: string;
  isDegraded: boolean;
}

const tagsPerCall = 128;
const typeTags = [
  cacheTags.everything,
  ...['mediaItem', 'textMedia', 'taxonomyTerm', 'page'].map(cacheTags.type),
];

const held = processState(
  'mediaLibraries',
  () => new LRUCache<Locale, { stamp: string; read: Promise<Held> }>({ max: 8, ttl: 3_600_000 }),
);

/** A text that changes when the webhook expires one of these tags. */
async function stampOf(tags: readonly string[]): Promise<string> {
  let stamp = '';
  for (let start = 0; start < tags.length; start += tagsPerCall) {
    const some = tags.slice(start, start + tagsPerCall);
    const draw = (): Promise<string> => Promise.resolve(randomUUID());
    stamp += await unstable_cache(draw, ['stamp', ...some], { tags: some })();
  }
  return stamp;
}

function readAfresh(site: MediaSite, locale: Locale): Promise<Held> {
  return site.read(locale, async (content) => {
    const library = await readLibrary(content);
    const { tags, isDegraded } = content.dependencies;
    const pictureTags = [...tags].filter((tag) => tag.startsWith(cacheTags.asset('')));
    return { library, pictureTags, pictureStamp: await stampOf(pictureTags), isDegraded };
  });
}

export async function cachedLibrary(site: MediaSite, locale: Locale): Promise<Searchable[]> {
  const stamp = await stampOf(typeTags);
  const known = held.get(locale);
  if (known?.stamp === stamp) {
    const { library, pictureTags, pictureStamp } = await known.read;
    if (pictureStamp === (await stampOf(pictureTags))) return library;
  }
  const read = readAfresh(site, locale);
  held.set(locale, { stamp, read });
  try {
    const { library, isDegraded } = await read;
    if (isDegraded) held.delete(locale);
    return library;
  } catch (error) {
    held.delete(locale);
    throw error;
  }
}
