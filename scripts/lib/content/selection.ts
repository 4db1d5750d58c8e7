// Which items a pull or a push is about.
import { contentTypeIdOf } from '../../../src/monomer/backend/content/resources';
import { decodePath } from '../../../src/monomer/engine/paths';
import { routeTableOf } from '../../../src/monomer/engine/routing/stored-routes';
import { addressedTypes, type SiteConfig } from '../../../src/monomer/engine/site-config';
import { linksIn } from '../../../src/monomer/model/inspection/content-checks';
import { UserError } from '../../../src/monomer/shared/user-error';
import { byKey, copiesOf, isEntry, keyOf, type Item } from './bundle';

export interface Filter {
  page?: string[];
  type?: string[];
  entry?: string[];
}

export function isFiltered({ page, type, entry }: Filter): boolean {
  return Boolean(page ?? type ?? entry);
}

export function linkedKeys(item: Item): string[] {
  const links = linksIn(copiesOf(item).map(({ fields }) => fields));
  return [...new Set(links.map(({ linkType, id }) => `${linkType} ${id}`))];
}

function namedBy(filter: Filter, items: readonly Item[], config: SiteConfig): Item[] {
  const entries = items.filter(isEntry);
  const drafts = entries.map(({ draft }) => draft);
  const { byPath } = routeTableOf(drafts, config);
  const matching = (lack: string, test: (item: Item) => boolean): Item[] => {
    const found = entries.filter(test);
    if (found.length === 0) throw new UserError(`${lack}, so nothing was copied.`);
    return found;
  };
  return [
    ...(filter.page ?? []).flatMap((address) => {
      const id = byPath.get(decodePath(new URL(address, 'http://site.invalid').pathname))?.id;
      return matching(`No page has the address ${address}`, ({ draft }) => draft.sys.id === id);
    }),
    ...(filter.type ?? []).flatMap((type) =>
      matching(`No entry has the type ${type}`, ({ draft }) => contentTypeIdOf(draft) === type),
    ),
    ...(filter.entry ?? []).flatMap((id) =>
      matching(`No entry has the id ${id}`, ({ draft }) => draft.sys.id === id),
    ),
  ];
}

/**
 * What the filter names, each after the blocks and files that it is made of. Another page that it
 * links to is no part of it.
 */
export function selected(filter: Filter, items: readonly Item[], config: SiteConfig): Item[] {
  const all = byKey(items);
  const named = new Set(isFiltered(filter) ? namedBy(filter, items, config) : items);
  const pageTypes = addressedTypes(config);
  const [seen, ordered] = [new Set<string>(), new Array<Item>()];
  function take(item: Item): void {
    if (seen.size === seen.add(keyOf(item)).size) return;
    for (const part of linkedKeys(item).flatMap((key) => all.get(key) ?? [])) {
      if (!((contentTypeIdOf(part.draft) ?? '') in pageTypes)) take(part);
    }
    ordered.push(item);
  }
  named.forEach(take);
  return ordered;
}
