// Published links and redirects that can never work.
import { isAppPath } from '../paths';
import {
  readAddress,
  redirectFlaw,
  typedAddresses,
  type AddressFlaw,
  type FieldPlace,
} from '../routing/address-flaws';
import { withStoredTypes } from '../routing/entry-paths';
import type { RouteTable } from '../routing/route-table';
import { routeTableOf } from '../routing/stored-routes';
import type { SiteConfig } from '../site-config';
import type { StoredEntry } from '../stored-entries';
import { isEmpty } from '../../shared/values/rules';
import type { AddressFinding, Content } from './flaws';

/** The app's own routes and files cannot be listed from here, so they are taken to exist. */
function mayAnswer(path: string, table: RouteTable, { assets }: Content): boolean {
  if (path.startsWith('/assets/')) return assets.has(path.split('/').at(-3) ?? '');
  const isFile = /\.(?!html?$|php$|aspx?$)\w+$/i.test(path);
  return table.answers(path) || isFile || isAppPath(path, table.config);
}

function* flawsOf(
  entry: StoredEntry,
  table: RouteTable,
  content: Content,
): Iterable<[FieldPlace, AddressFlaw]> {
  const { config, siteOrigin } = table;
  const type = entry.sys.contentType.sys.id;
  const isDead = (path: string): boolean => !mayAnswer(path, table, content);
  if (type === config.redirectType) {
    const { field = '', flaw } = redirectFlaw(entry, table) ?? {};
    if (flaw && (flaw.name !== 'deadAddress' || isDead(flaw.path)))
      yield [{ type, field, locale: config.locales[0].code }, flaw];
    return;
  }
  for (const [field, values = {}] of Object.entries(entry.fields)) {
    for (const [locale, value] of Object.entries(values).filter(([, each]) => !isEmpty(each))) {
      const place = { type, field, locale };
      for (const typed of typedAddresses(value, place, config)) {
        const read = readAddress(typed, locale, config, siteOrigin);
        if (!Array.isArray(read)) yield [place, read];
        else if (read.length > 0 && read.every(isDead))
          yield [place, { name: 'deadAddress', path: typed }];
      }
    }
  }
}

export function routesOf(content: Content, config: SiteConfig, siteOrigin?: string): RouteTable {
  const site = withStoredTypes(config, [...content.types.values()]);
  return routeTableOf(content.entries.values(), site, siteOrigin);
}

export function addressFindings(content: Content, table: RouteTable): AddressFinding[] {
  return [...content.entries.values()].flatMap((entry) =>
    [...flawsOf(entry, table, content)].map(([place, flaw]): AddressFinding => ({
      ...place,
      entryId: entry.sys.id,
      name: 'address',
      flaw,
    })),
  );
}

/** The addresses that the site's code links to, and that no page has. */
export function unansweredPaths(table: RouteTable): string[] {
  return (table.config.linkedPaths ?? []).filter((path) => !table.answers(path));
}
