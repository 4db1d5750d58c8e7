// The route table of entries as the Management API gives them, for what checks addresses.
import { isRecord } from '../../shared/values/json';
import type { RawNode } from '../content/replies';
import { addressedTypes, conventionalFields, type SiteConfig } from '../site-config';
import { valueIn, type PublishedEntry } from './entry-paths';
import { RouteTable } from './route-table';

export interface RoutedEntry extends PublishedEntry {
  sys: PublishedEntry['sys'] & { contentType?: { sys: { id: string } }; firstPublishedAt?: string };
}

/** The fields that the table reads of each type, by the names that views read. */
export function routedFields(config: SiteConfig): Map<string, string[]> {
  const pages = Object.entries(addressedTypes(config)).map(([type, route]): [string, string[]] => [
    type,
    [route.slugField, route.slugFrom, route.replacedBy, conventionalFields.visibleLocales].flatMap(
      (names) => names ?? [],
    ),
  ]);
  const { redirectType } = config;
  return new Map(redirectType ? [...pages, [redirectType, ['from', 'to', 'toUrl']]] : pages);
}

function rowOf(entry: RoutedEntry, names: readonly string[], config: SiteConfig): RawNode {
  const row: RawNode = { __typename: 'Entry', sys: { id: entry.sys.id } };
  for (const name of names) {
    const values = config.locales.map(({ code }) => valueIn(entry, name, code, config));
    const [standard] = values;
    row[name] = isRecord(standard) ? { __typename: 'Entry', ...standard } : standard;
    for (const [index, value] of values.entries()) row[`${name}${index}`] = value;
  }
  return row;
}

/** One that was never published counts as the newest. */
export function routeTableOf(
  entries: Iterable<RoutedEntry>,
  config: SiteConfig,
  siteOrigin?: string,
): RouteTable {
  const age = ({ sys }: RoutedEntry): number => Date.parse(sys.firstPublishedAt ?? '9999');
  const oldestFirst = [...entries].sort((one, other) => age(one) - age(other));
  const rows = [...routedFields(config)].map(([type, names]): [string, RawNode[]] => [
    type,
    oldestFirst
      .filter(({ sys }) => sys.contentType?.sys.id === type)
      .map((entry) => rowOf(entry, names, config)),
  ]);
  return new RouteTable(config, new Map(rows), siteOrigin);
}
