// The first items of a header and a footer, for an export that has none.
import type { RouteTable } from '../../../src/monomer/engine/routing/route-table';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { spoken } from '../names';
import { languageOf } from './locales';
import { subjectOf } from './roles';
import { link } from './seed-entries';
import { entriesOf, typeOf, type Space, type SpaceEntry } from './space';
import { isNamedPage } from './type-kinds';

export interface FirstItem {
  fields: SpaceEntry['fields'];
  /** Such a page belongs in the footer alone. */
  isSmallPrint: boolean;
}

const smallPrint = /privacy|imprint|impressum|terms|legal|cookie|accessibility|datenschutz|agb/i;
const most = 6;

function plural(name: string): string {
  if (/s$/.test(name)) return name;
  return name
    .replace(/person$/i, (word) => `${word[0]}eople`)
    .replace(/(?<![aeiou])y$/, 'ie')
    .replace(/(?<=x|ch|sh)$/, 'e')
    .replace(/(?<!eople)$/, 's');
}

/** The pages at the top of the site, then a list of each type that has many. */
export function firstItems(space: Space, { config, byId }: RouteTable): FirstItem[] {
  const [{ code }] = config.locales;
  const pages = space.entries.flatMap((entry) => {
    const type = typeOf(space, entry);
    const route = config.routes[type?.sys.id ?? ''];
    const [locale, path = ''] = [...(byId.get(entry.sys.id)?.paths ?? [])][0] ?? [];
    const depth = path.split('/').filter(Boolean).length - (locale === code ? 0 : 1);
    const isFilled =
      !route ||
      route.showsItself ||
      Object.keys(entry.fields).some((id) => route.blockFields.includes(fieldName(id)));
    const isListed =
      type && (route?.slug ?? isNamedPage(type)) && depth === 1 && !path.endsWith(entry.sys.id);
    return isListed && isFilled
      ? { id: entry.sys.id, locale, isSmallPrint: smallPrint.test(path) }
      : [];
  });
  const few = pages.filter(
    (page) =>
      page.isSmallPrint ||
      pages.filter((each) => each.locale === page.locale && !each.isSmallPrint).indexOf(page) <
        most,
  );
  const lists = space.contentTypes
    .filter((type) => entriesOf(space, type).some(({ sys }) => byId.has(sys.id)))
    .filter((type) => entriesOf(space, type).length > (config.routes[type.sys.id] ? 1 : 0))
    .filter(
      (type) =>
        !isNamedPage(type) ||
        (entriesOf(space, type).some(({ sys }) => !few.some(({ id }) => id === sys.id)) &&
          !config.routes[type.sys.id]),
    )
    .slice(0, most)
    .map((type) => {
      const name = spoken(subjectOf(type).replace(/^page-|-page$/, ''));
      const label = languageOf(code) === 'en' ? plural(name) : name;
      const url = `/${config.contentsSlug}#${type.sys.id}`;
      return { fields: { label: { [code]: label }, url: { [code]: url } }, isSmallPrint: false };
    });
  return [
    ...few.map(({ id, isSmallPrint }) => ({
      fields: { page: { [code]: link(id) } },
      isSmallPrint,
    })),
    ...lists,
  ];
}
