// Published links and redirects that can never work.
import { isAppPath } from '../../engine/paths';
import {
  flawTexts,
  readAddress,
  redirectFlaw,
  typedAddresses,
  type AddressFlaw,
  type FieldPlace,
} from '../../engine/routing/address-flaws';
import { withStoredTypes } from '../../engine/routing/entry-paths';
import type { RouteTable } from '../../engine/routing/route-table';
import { routeTableOf } from '../../engine/routing/stored-routes';
import type { SiteConfig } from '../../engine/site-config';
import type { StoredEntry } from '../../engine/stored-entries';
import { isEmpty } from '../../shared/values/rules';
import type { Finding, Snapshot } from './snapshot';

/** The app's own routes and files cannot be listed from here, so they are taken to exist. */
function mayAnswer(path: string, table: RouteTable, { assets }: Snapshot): boolean {
  if (path.startsWith('/assets/')) return assets.has(path.split('/').at(-3) ?? '');
  const isFile = /\.(?!html?$|php$|aspx?$)\w+$/i.test(path);
  return table.answers(path) || isFile || isAppPath(path, table.config);
}

function* flawsOf(
  entry: StoredEntry,
  table: RouteTable,
  snapshot: Snapshot,
): Iterable<[FieldPlace, AddressFlaw]> {
  const { config, siteOrigin } = table;
  const type = entry.sys.contentType.sys.id;
  const isDead = (path: string): boolean => !mayAnswer(path, table, snapshot);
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

export function checkAddresses(
  snapshot: Snapshot,
  config: SiteConfig,
  siteOrigin?: string,
): Finding[] {
  const entries = [...snapshot.entries.values()];
  const table = routeTableOf(
    entries,
    withStoredTypes(config, [...snapshot.types.values()]),
    siteOrigin,
  );
  const inContent = entries.flatMap((entry) =>
    [...flawsOf(entry, table, snapshot)].map(
      ([{ type, field, locale }, { name, path }]): Finding => ({
        check: 'links',
        level: 'error',
        entryId: entry.sys.id,
        message: `${type}.${field} (${locale}): ${flawTexts[name](path)}`,
      }),
    ),
  );
  const inCode = (config.linkedPaths ?? [])
    .filter((path) => !table.answers(path))
    .map((path): Finding => ({
      check: 'links',
      level: 'warning',
      message: `The site links to ${path}, and no published page has that address.`,
    }));
  return [...inContent, ...inCode];
}
