// What the search finds, and which of its values has the words.
import { placesIn, valueAt } from '../../shared/values/merge';
import { countFound, wordsOf } from '../../shared/words';
import type { Studio } from '../context';
import { refsIn, type Entity, type Page } from '../data/entities';
import { readable, type Space } from '../data/space';
import { valueText } from '../fields/value-text';
import { ofTypes } from '../lists/list-query';
import { searchQuery } from './search-query';

export interface Hit {
  entity: Entity;
  /** The value that has the most of the words, unless its title in the default language has all. */
  match?: { locale: string; text: string };
}

async function search({ api, can, space }: Studio, typed: string): Promise<Entity[]> {
  const own = searchQuery(typed, space.manifest.site);
  if (can.quickSearch) return (await api<Page<Entity>>('/search', { query: own })).items;
  const query = {
    query: typed,
    limit: own.limit * 2,
    order: '-sys.updatedAt',
    'sys.archivedAt[exists]': false,
  };
  const lists = await Promise.all([
    api<Page<Entity>>('/entries', { query: { ...query, ...ofTypes([own.first]) } }),
    api<Page<Entity>>('/entries', {
      query: { ...query, ...ofTypes(), 'sys.contentType.sys.id[nin]': own.first },
    }),
    api<Page<Entity>>('/assets', { query }),
  ]);
  return lists.flatMap(({ items }) => items);
}

function hitOf(entity: Entity, words: readonly string[], space: Space): Hit {
  if (countFound(space.titleOf(readable(entity)) ?? '', words) === words.length) return { entity };
  const { fields = {} } = entity;
  const [match] = placesIn(fields)
    .flatMap((place) => {
      const value = valueAt(fields, place);
      const isLinks = refsIn(value).length > 0 && !(value instanceof Object && 'nodeType' in value);
      const text = isLinks ? '' : valueText(value).replace(/<[^<>]*>/g, ' ');
      const count = countFound(text, words);
      const rank = count * 2 + Number(place.locale === space.defaultLocale);
      return count > 0 ? { locale: place.locale, text, rank } : [];
    })
    .sort((one, other) => other.rank - one.rank);
  return { entity, match };
}

export async function findHits(studio: Studio, typed: string): Promise<Hit[]> {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  return (await search(studio, typed)).map((entity) => hitOf(entity, words, studio.space));
}
