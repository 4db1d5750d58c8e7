// What would become of the redirects that an editor types or imports.
import { isExternal, safeUrl } from '../../engine/links';
import { decodePath, encodePath, isAppPath, localeOfPath, mayListPages } from '../../engine/paths';
import { redirectFlaw, type AddressFlaw } from '../../engine/routing/address-flaws';
import { numberedPageAt } from '../../engine/routing/numbered-pages';
import { sourcePath, type RouteTable } from '../../engine/routing/route-table';
import { routeTableOf, type RoutedEntry } from '../../engine/routing/stored-routes';
import { contentLimits } from '../../shared/content-limits';
import { mapItems } from '../bulk/each-item';
import type { Studio } from '../context';
import { entryRef, linkTo, type Fields } from '../data/entities';
import { successorTypes } from '../publishing/retirement';
import type { SiteAddresses, StoredRedirect } from './site-addresses';

export interface Wanted {
  from: string;
  to: string;
  /** The redirect that is being edited. Without it, one from the same path is replaced. */
  edited?: StoredRedirect | undefined;
}

export interface Checked extends Wanted {
  fields: Fields;
  replaced?: StoredRedirect | undefined;
  /** The redirect that it would replace leads there already. */
  isSame: boolean;
  problem?: { side: 'from' | 'to'; flaw: AddressFlaw | { name: 'size'; max: number } } | undefined;
}

/** A page is linked, so that the redirect follows it when its slug changes. */
function targetOf(
  from: string,
  to: string,
  table: RouteTable,
  studio: Studio,
): { path?: string; id?: string } {
  const { config } = table;
  const url = URL.parse(safeUrl(to) ?? '', table.siteOrigin);
  if (!to || !url || url.host !== new URL(table.siteOrigin).host || url.search || url.hash)
    return {};
  const path = decodePath(url.pathname);
  const route = table.byPath.get(path);
  const isLinked =
    route &&
    successorTypes(studio).includes(route.contentType) &&
    localeOfPath(path, config) === localeOfPath(from, config);
  return isLinked ? { path, id: route.id } : {};
}

function prepared(
  wanted: Wanted,
  stored: ReadonlyMap<string, StoredRedirect>,
  table: RouteTable,
  studio: Studio,
): Checked {
  const value = (own: unknown): Record<string, unknown> => ({ [studio.space.defaultLocale]: own });
  const from = sourcePath(wanted.from) ?? wanted.from.trim();
  const { id, path: to = wanted.to.trim() } = targetOf(from, wanted.to.trim(), table, studio);
  const replaced = wanted.edited ?? stored.get(from);
  const row = {
    from,
    to,
    replaced,
    fields: {
      from: value(from),
      ...(id ? { to: value(linkTo(entryRef(id))) } : { toUrl: value(to) }),
    },
    isSame:
      replaced?.from === from &&
      replaced.to === to &&
      replaced.isLive &&
      table.redirects.get(from)?.id === replaced.entity.sys.id &&
      !isChanged(replaced),
  };
  const max = contentLimits.symbolLength;
  if (from.length > max || to.length > max)
    return {
      ...row,
      problem: { side: from.length > max ? 'from' : 'to', flaw: { name: 'size', max } },
    };
  if (!sourcePath(wanted.from))
    return { ...row, problem: { side: 'from', flaw: { name: 'badSource', path: from } } };
  // A redirect sends browsers on, which they do not follow to a mailbox or a phone.
  const address = safeUrl(to) ?? '';
  const isOtherScheme = isExternal(address) && !/^(https?:|\/\/)/i.test(address);
  return isOtherScheme
    ? { ...row, problem: { side: 'to', flaw: { name: 'badAddress', path: to } } }
    : row;
}

function isChanged({ entity: { sys } }: StoredRedirect): boolean {
  return !sys.release && sys.version > (sys.publishedVersion ?? 0) + 1;
}

/** Whether it is for the site's own code to say if the path has anything. */
export function isCodesPath(path: string, table: RouteTable): boolean {
  const { config } = table;
  return (
    isAppPath(path, config) ||
    mayListPages(path, config) ||
    numberedPageAt(path, table) !== undefined ||
    /\.\w{2,5}$/.test(path)
  );
}

export async function isAnswered(path: string, { space }: Studio): Promise<boolean> {
  const reply = await fetch(space.origin + encodePath(path), {
    method: 'HEAD',
    redirect: 'manual',
    credentials: 'omit',
  });
  return reply.status !== 404;
}

export async function checkRows(
  wanted: readonly Wanted[],
  { live, table, redirects }: SiteAddresses,
  studio: Studio,
): Promise<Checked[]> {
  const { site } = studio.space.manifest;
  const stored = new Map(
    redirects
      .toSorted((one, other) => Number(one.isLive) - Number(other.isLive))
      .map((each) => [each.from, each]),
  );
  const sources = new Set<string>();
  const rows = wanted.map((each): Checked => {
    const row = prepared(each, stored, table, studio);
    if (row.problem || sources.size < sources.add(row.from).size) return row;
    return {
      ...row,
      isSame: false,
      problem: { side: 'from', flaw: { name: 'repeatedSource', path: row.from } },
    };
  });
  const answers = new Map<string, Promise<boolean>>();

  // A row may lead through another, so one that is refused can take others with it.
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    const open = rows.filter(({ problem, isSame }) => !problem && !isSame);
    const replacedIds = new Set(open.map(({ replaced }) => replaced?.entity.sys.id));
    const entries = open.map((row, index) => {
      const entry: RoutedEntry = {
        sys: { id: `row ${index}`, contentType: { sys: { id: site.redirectType ?? '' } } },
        fields: row.fields,
      };
      return { row, entry };
    });
    const others = live.filter(({ sys }) => !replacedIds.has(sys.id));
    const then = routeTableOf(
      [...others, ...entries.map(({ entry }) => entry)],
      site,
      table.siteOrigin,
    );
    await mapItems(entries, async ({ row, entry }) => {
      const { field, flaw } = redirectFlaw(entry, then) ?? {};
      if (!flaw) return;
      if (flaw.name === 'deadAddress' && isCodesPath(flaw.path, then)) {
        const answer = answers.get(flaw.path) ?? isAnswered(flaw.path, studio);
        answers.set(flaw.path, answer);
        if (await answer) return;
      }
      row.problem = { side: field === 'from' ? 'from' : 'to', flaw };
      hasChanged = true;
    });
  }
  return rows;
}
