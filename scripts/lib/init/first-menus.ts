// The first items of a header and a footer, for an export that has none.
import type { RouteTable } from '../../../src/monomer/engine/routing/route-table';
import type { SiteConfig } from '../../../src/monomer/engine/site-config';
import type { ContentType } from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { spoken } from '../names';
import { languageOf } from './locales';
import { subjectOf } from './roles';
import { link } from './seed-entries';
import { entriesOf, typeOf, valueOf, type Space, type SpaceEntry } from './space';
import { isGeneralPage, slugFieldOf } from './type-kinds';

export interface FirstItem {
  fields: SpaceEntry['fields'];
  /** Such a page belongs in the footer alone. */
  isSmallPrint: boolean;
}

const smallPrint = /privacy|imprint|impressum|terms|legal|cookie|accessibility|datenschutz|agb/i;
const most = 6;

function plural(name: string): string {
  if (/s$/.test(name)) return name;
  if (/person$/i.test(name)) return name.replace(/erson$/, 'eople');
  return `${name.replace(/(?<![aeiou])y$/, 'ie').replace(/(?<=x|ch|sh)$/, 'e')}s`;
}

/** Whether each entry of a type may have an item of its own, where articles get one for them all. */
function isNamedSingly(type: ContentType, { routes }: SiteConfig): boolean {
  const route = routes[type.sys.id];
  return isGeneralPage(type) || (route !== undefined && !route.slugField && !route.slugFrom);
}

function topPages(space: Space, { config, byId }: RouteTable): FirstItem[] {
  const [{ code }] = config.locales;
  const counts = new Map<string, number>();
  return space.entries.flatMap((entry) => {
    const type = typeOf(space, entry);
    const [[locale, path] = []] = byId.get(entry.sys.id)?.paths ?? [];
    if (!type || !locale || !path || !isNamedSingly(type, config)) return [];
    const route = config.routes[type.sys.id];
    const isEmpty =
      route &&
      !route.showsItself &&
      !Object.keys(entry.fields).some((id) => route.blockFields.includes(fieldName(id)));
    const isAtTop = path.split('/').filter(Boolean).length === (locale === code ? 1 : 2);
    // A second home page lives at its id.
    const isHome = valueOf(space, entry, slugFieldOf(space, type)?.id ?? '') === '/';
    if (isEmpty || isHome || !isAtTop) return [];
    const isSmallPrint = smallPrint.test(path);
    const count = (counts.get(locale) ?? 0) + Number(!isSmallPrint);
    counts.set(locale, count);
    return isSmallPrint || count <= most
      ? { fields: { page: { [code]: link(entry.sys.id) } }, isSmallPrint }
      : [];
  });
}

/** The pages at the top of the site, then a list of each other type that has pages. */
export function firstItems(space: Space, table: RouteTable): FirstItem[] {
  const { config, byId } = table;
  const [{ code }] = config.locales;
  const lists = space.contentTypes
    .filter(
      (type) =>
        !isNamedSingly(type, config) && entriesOf(space, type).some(({ sys }) => byId.has(sys.id)),
    )
    .slice(0, most)
    .map((type) => {
      const name = spoken(subjectOf(type).replace(/^page-|-page$/, ''));
      const label = languageOf(code) === 'en' ? plural(name) : name;
      const url = `/${config.contentsSlug}#${type.sys.id}`;
      return { fields: { label: { [code]: label }, url: { [code]: url } }, isSmallPrint: false };
    });
  return [...topPages(space, table), ...lists];
}
