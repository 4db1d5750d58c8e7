// The typed links and redirects of a publish that could never work.
import equal from 'fast-deep-equal';
import { encodePath } from '../../engine/paths';
import {
  readAddress,
  redirectFlaw,
  typedAddresses,
  type AddressFlaw,
} from '../../engine/routing/address-flaws';
import type { RouteTable } from '../../engine/routing/route-table';
import { routedFields, routeTableOf } from '../../engine/routing/stored-routes';
import { fieldName } from '../../shared/graphql-names';
import type { Studio } from '../context';
import { readAll } from '../data/api';
import { contentTypeIdOf, type Entity } from '../data/entities';
import type { Item } from '../store/draft';
import type { Difference } from './differences';
import { problemAt, type Problem } from './problems';

export interface Outgoing {
  item: Item;
  differences?: readonly Difference[];
}

/** Only the site knows all of its own routes. If it cannot say, that stops no publish. */
export async function isAnswered(path: string, { space }: Studio): Promise<boolean> {
  const asking = { method: 'HEAD', redirect: 'manual', credentials: 'omit' } as const;
  const reply = await fetch((space.manifest.origin ?? '') + encodePath(path), asking).catch(
    () => undefined,
  );
  return reply?.status !== 404;
}

/** The entries that have an address or lead to one, with only the fields that say which. */
export async function routedEntries(
  list: '/public/entries' | '/entries',
  { api, space }: Studio,
): Promise<Entity[]> {
  const { site } = space.manifest;
  const lists = [...routedFields(site)].map(async ([type, names]) => {
    const fields = space.typeById(type)?.fields.filter(({ id }) => names.includes(fieldName(id)));
    const select = ['sys', ...(fields ?? []).map(({ id }) => `fields.${id}`)].join();
    const query = { content_type: type, select, order: 'sys.id' };
    return fields ? readAll<Entity>(api, list, query, 1000) : [];
  });
  return (await Promise.all(lists)).flat().filter(({ sys }) => !sys.archivedAt);
}

/** The site's addresses once the outgoing items are among these entries. */
async function tableWith(
  outgoing: readonly Outgoing[],
  list: '/public/entries' | '/entries',
  studio: Studio,
): Promise<RouteTable> {
  const { site } = studio.space.manifest;
  const stored = await routedEntries(list, studio);
  const due = outgoing.map(({ item: { entity, fields } }) => ({ sys: entity.sys, fields }));
  const byId = new Map([...stored, ...due].map((entry) => [entry.sys.id, entry]));
  return routeTableOf(byId.values(), site, studio.space.origin);
}

async function redirectProblems(item: Item, table: RouteTable, studio: Studio): Promise<Problem[]> {
  const { field = '', flaw } =
    redirectFlaw({ sys: item.entity.sys, fields: item.fields }, table) ?? {};
  if (!flaw || (flaw.name === 'deadAddress' && (await isAnswered(flaw.path, studio)))) return [];
  return [problemAt(item, field, studio.space.defaultLocale, flaw)];
}

/** What is live already stops no other change. A link to a draft page is only pointed out. */
async function linkProblems(
  { item, differences }: Outgoing,
  studio: Studio,
  draftAt: (paths: readonly string[]) => Promise<string | undefined>,
): Promise<Problem[]> {
  const { space } = studio;
  const { site } = space.manifest;
  const type = contentTypeIdOf(item.entity) ?? '';

  async function flawOf(typed: string, locale: string): Promise<AddressFlaw | undefined> {
    const paths = readAddress(typed, locale, site, space.origin);
    if (!Array.isArray(paths)) return paths;
    if (paths.length === 0) return undefined;
    for (const path of new Set(paths)) if (await isAnswered(path, studio)) return undefined;
    return (await draftAt(paths)) ? undefined : { name: 'deadAddress', path: typed };
  }

  const checks = Object.entries(item.fields).flatMap(([field, values = {}]) =>
    Object.entries(values).map(async ([locale, value]) => {
      const place = { type, field, locale };
      const changed = differences?.find(({ address }) =>
        equal([address.field, address.locale], [field, locale]),
      );
      const live = differences ? typedAddresses(changed ? changed.other : value, place, site) : [];
      const added = typedAddresses(value, place, site).filter((typed) => !live.includes(typed));
      const flaws = await Promise.all(added.map((typed) => flawOf(typed, locale)));
      return flaws.flatMap((flaw) => (flaw ? problemAt(item, field, locale, flaw) : []));
    }),
  );
  return (await Promise.all(checks)).flat();
}

export async function findAddressProblems(
  outgoing: readonly Outgoing[],
  studio: Studio,
): Promise<{ problems: Problem[]; draftPaths: string[] }> {
  const { manifest } = studio.space;
  const entries = outgoing.filter(({ item }) => item.kind === 'Entry');
  let drafts: Promise<RouteTable> | undefined;
  const draftPaths = new Set<string>();

  async function draftAt(paths: readonly string[]): Promise<string | undefined> {
    const table = await (drafts ??= tableWith(entries, '/entries', studio));
    const path = paths.find((each) => table.answers(each));
    const { id } = table.byPath.get(path ?? '') ?? table.redirects.get(path ?? '') ?? {};
    if (path && !entries.some(({ item }) => item.entity.sys.id === id)) draftPaths.add(path);
    return path;
  }

  const found = entries.map(async (each) =>
    contentTypeIdOf(each.item.entity) === manifest.site.redirectType
      ? redirectProblems(each.item, await tableWith(entries, '/public/entries', studio), studio)
      : linkProblems(each, studio, draftAt),
  );
  const problems = (await Promise.all(found)).flat();
  return { problems, draftPaths: [...draftPaths] };
}
