// Not in the hosted API: the pages that a release changes, found by following links upward.
import { releaseLimits } from '../../../../shared/releases';
import { refOfItem, stageOf, type Ref } from '../../releases/stages';
import { contentTypeIdOf, type Content } from '../../resources';
import type { Scope } from '../../service';
import { withIds } from '../../store/conditions';
import { Page, type Call } from '../route';

/**
 * `types` are those with an address. The search ends at the `ends` among them, since a link to one of
 * those shows nothing of it. Each page has the ids of the items that it shows as `sys.through`.
 */
export async function listAffected(scope: Scope, { id, query }: Call): Promise<Page> {
  const release = await scope.records.get('Release', id);
  const [types, ends] = [query.get('types')?.split(','), query.get('ends')?.split(',')];
  const refs = release.items.map(refOfItem);
  const stage = stageOf(release, 'copy');
  const records = scope.records.through({ choices: refs.map((ref) => ({ ...ref, stage })) });
  const locales = [...scope.model.locales.keys()];
  const through = new Map(refs.map((ref) => [ref.kind + ref.id, new Set([ref.id])]));
  const pages = new Map<string, Content>();

  for (let level: Ref[] = refs; level.length > 0 && pages.size <= releaseLimits.pages;) {
    const idsOf = (kind: Ref['kind']): string[] =>
      level.filter((ref) => ref.kind === kind).map((ref) => ref.id);
    const inner: string[] = [];
    for (const entry of await records.list('Entry', { where: withIds(idsOf('Entry')) })) {
      const type = contentTypeIdOf(entry) ?? '';
      if (types?.includes(type)) pages.set(entry.sys.id, entry);
      if (!ends?.includes(type)) inner.push(entry.sys.id);
    }
    const grown = new Set<string>();
    for (const [kind, ids] of [
      ['Entry', inner],
      ['Asset', idsOf('Asset')],
    ] as const) {
      for (const link of await records.linkSources({ kind, ids, locales }, {})) {
        const before = through.get(`Entry${link.id}`) ?? [];
        const after = new Set([...before, ...(through.get(kind + link.target) ?? [])]);
        if (after.size > [...before].length) grown.add(link.id);
        through.set(`Entry${link.id}`, after);
      }
    }
    level = [...grown].map((each) => ({ kind: 'Entry', id: each }));
  }
  const items = [...pages.values()].slice(0, releaseLimits.pages).map((page) => ({
    ...page,
    sys: { ...page.sys, through: [...(through.get(`Entry${page.sys.id}`) ?? [])] },
  }));
  return new Page(items, { total: pages.size, skip: 0, limit: releaseLimits.pages });
}
