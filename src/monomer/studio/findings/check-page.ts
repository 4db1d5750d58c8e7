import type { Appearance } from '../../engine/preview/page-report';
import { pathsOf } from '../../engine/routing/entry-paths';
import { addressedTypes, type AddressConfig } from '../../engine/site-config';
import { fieldName } from '../../shared/graphql-names';
import type { Studio } from '../context';
import { contentTypeIdOf, keyOf, refsIn, type FieldAddress, type Ref } from '../data/entities';
import { readReport } from '../preview/read-report';
import type { Item } from '../store/draft';
import { loadTree } from '../store/tree';
import { adviceOn, type Advice } from './advice';
import { deadLinks } from './dead-links';

export interface PageCheck {
  /** Absent if this language does not show the page. */
  appearance?: Appearance;
  /** Search engines and social networks never get it. */
  isUnlisted: boolean;
  /** Where an editor changes each part of its appearance. */
  fields: Partial<Record<'title' | 'description' | 'image', FieldAddress>>;
  advice: Advice[];
}

/** The field at a path such as `seo.title`, or the link on the way that is still empty. */
function fieldAt(
  item: Item,
  path: string,
  locale: string,
  studio: Studio,
): FieldAddress | undefined {
  const { space, store } = studio;
  const [name, ...rest] = path.split('.');
  const field = space.typeOf(item.entity)?.fields.find(({ id }) => fieldName(id) === name);
  if (!field) return undefined;
  const [ref] = rest.length > 0 ? refsIn(space.valueOf(item, field.id, locale)) : [];
  const linked = ref && store.get(ref);
  if (linked) return fieldAt(linked, rest.join('.'), locale, studio);
  return {
    kind: item.kind,
    id: item.id,
    field: field.id,
    locale: space.storageLocale(field, locale),
  };
}

/** The first of each part's fields, since that one wins once it is filled in. */
function fieldsOf(
  root: Item,
  route: AddressConfig,
  locale: string,
  studio: Studio,
): PageCheck['fields'] {
  const first = ([path]: readonly string[] = []): FieldAddress | undefined =>
    path ? fieldAt(root, path, locale, studio) : undefined;
  return {
    title: first(route.title),
    description: first(route.description),
    image: first(route.image),
  };
}

/** Has the preview render a page in one language, and judges that. */
export async function checkPage(
  target: Ref,
  locale: string,
  studio: Studio,
  unwanted: AbortSignal,
): Promise<PageCheck> {
  const { space, store } = studio;
  const { site } = space.manifest;
  await store.saveAll();
  const { items } = await loadTree(target, store, space);
  const [root] = items;
  const route = root && addressedTypes(site)[contentTypeIdOf(root.entity) ?? ''];
  if (!root || !route) throw new Error(`${keyOf(target)} no longer exists.`);

  const paths = pathsOf({ sys: root.entity.sys, fields: root.fields }, route, site).flatMap(
    (path, index): [string, string][] => (path ? [[site.locales[index]?.code ?? '', path]] : []),
  );
  const { appearance, ...facts } = await readReport(
    studio,
    { rootId: root.id, locale, paths },
    unwanted,
  );
  const page = { items, facts, locale, paths: paths.map(([, path]) => path) };
  const found = [...adviceOn(facts, { space, store, locale }), ...(await deadLinks(page, studio))];
  // A block may show one value twice, as for wide and narrow screens.
  const distinct = new Map(
    found.map((each) => [
      `${each.name} ${keyOf(each.address)} ${each.address.field} ${each.subject}`,
      each,
    ]),
  );
  return {
    appearance,
    isUnlisted:
      Boolean(route.isPrivate) || refsIn(space.valueOf(root, route.replacedBy ?? '')).length > 0,
    fields: fieldsOf(root, route, locale, studio),
    advice: [...distinct.values()],
  };
}
