// The source of `src/shell/load-menus.ts`, which reads the header and the footer from their entries.
import { addressedTypes, type SiteConfig } from '../../../src/monomer/engine/site-config';
import { linkTypeOf, type ContentType, type Field } from '../../../src/monomer/shared/content-type';
import { fieldName, lowerFirst, typeName } from '../../../src/monomer/shared/graphql-names';
import { targetsOf } from './link-graph';
import { picturePath } from './metadata';
import type { Holding, Navigation } from './navigation';
import { holdsHtml } from './propose';
import { isLine, readableFields } from './public-fields';
import { endsIn } from './roles';
import { entriesOf, valuesOf, type Space } from './space';
import { isAddress, isSeoType, slugFieldOf, wrappedPicture } from './type-kinds';

const quote = JSON.stringify;

function listOf(items: readonly string[]): string {
  const [only = ''] = items;
  return items.length === 1 && only.startsWith('...') ? only.slice(3) : `[${items.join(', ')}]`;
}

function spread(owner: string, fields: readonly Field[], isSure = true): string {
  const values = fields.map(({ id, type }) => {
    const value = `${owner}${isSure ? '' : '?'}.${fieldName(id)}`;
    return type !== 'Array' ? value : `...${isSure ? value : `(${value} ?? [])`}`;
  });
  return listOf(values);
}

export function menusSource(space: Space, navigation: Navigation, config: SiteConfig): string {
  const isPage = ({ sys }: ContentType): boolean => sys.id in addressedTypes(config);
  const isItem = (type: ContentType): boolean =>
    !isPage(type) && !isSeoType(type) && !wrappedPicture(type);
  const linksOf = (type: ContentType): Field[] =>
    readableFields(space, type).filter((field) =>
      targetsOf(space, type, field).some((target) => isPage(target) || isItem(target)),
    );

  const { header, footer, looseItems, logo, note } = navigation;
  const itemTypes = new Set(looseItems && [looseItems]);
  const reach = (type: ContentType, fields: readonly Field[]): void => {
    for (const target of fields.flatMap((field) => targetsOf(space, type, field)))
      if (isItem(target)) itemTypes.add(target);
  };
  for (const { type, fields } of [...header, ...footer]) reach(type, fields);
  // A set's loop also visits what is added meanwhile.
  for (const type of itemTypes) reach(type, linksOf(type));

  function caseOf(type: ContentType): string {
    const fields = readableFields(space, type);
    const urls = [...fields, slugFieldOf(space, type) ?? []]
      .flat()
      .filter((field) => config.urlFields?.includes(`${type.sys.id}.${field.id}`));
    const lines = fields.filter((field) => isLine(type, field) && !isAddress(space, type, field));
    const label = ['label|text', 'title|heading|headline', 'name|platform'].flatMap((words) =>
      lines.filter(({ id }) => endsIn(id, words)),
    );
    const links = linksOf(type).filter((field) => field.type === 'Link');
    const lists = linksOf(type).filter((field) => field.type === 'Array');
    const reads = (among: readonly Field[]): string[] =>
      among.map(({ id }) => `entry.${fieldName(id)}`);
    // A link may lead to a page by way of another entry, which then fills the item's gaps.
    const isIndirect = links.some((field) => targetsOf(space, type, field).some(isItem));
    const own = {
      label: reads(label),
      page: isIndirect ? [] : reads(links),
      url: reads(urls),
      items: lists.length > 0 ? [`${spread('entry', lists)}.map(itemOf)`] : [],
    };
    const values = Object.entries(own).flatMap(([name, choices]) => {
      const inherited =
        isIndirect && !(name === 'items' && choices.length > 0) ? [`target.${name}`] : [];
      return choices.length + inherited.length > 0
        ? `${name}: ${[...choices, ...inherited].join(' ?? ')}`
        : [];
    });
    const result = `return { ${values.join(', ')} };`;
    const body = isIndirect
      ? `{ const target = itemOf(${reads(links).join(' ?? ')}); ${result} }`
      : result;
    return `case ${quote(typeName(type.sys.id))}: ${body}`;
  }

  const holdings = [...header, ...footer, logo ?? [], note ?? []].flat();
  const roots = holdings.filter(
    ({ entry }, at) => holdings.findIndex((each) => each.entry === entry) === at,
  );
  const nameOf = ({ type, entry }: Holding): string => {
    const own = roots.filter((root) => root.type === type);
    const number = own.length > 1 ? own.findIndex((root) => root.entry === entry) + 1 : '';
    return `${lowerFirst(typeName(type.sys.id))}Entry${number}`;
  };
  const reads = roots.map(({ type, entry }) =>
    entriesOf(space, type).length > 1
      ? `content.byIds(${quote(type.sys.id)}, [${quote(entry.sys.id)}])`
      : `content.all(${quote(type.sys.id)})`,
  );

  function itemsOf(place: readonly Holding[]): string[] {
    return place.flatMap((holding) => {
      const lists = holding.fields.filter(linkTypeOf);
      const addresses = holding.fields
        .filter((field) => !lists.includes(field))
        .map(({ id, name }) => {
          const label = name.replace(/\s*\b(link|url|profile|page|account)\b/gi, '');
          return `{ label: ${quote(label || name)}, url: ${nameOf(holding)}?.${fieldName(id)} }`;
        });
      return [
        ...(lists.length > 0 ? [`...${spread(nameOf(holding), lists, false)}.map(itemOf)`] : []),
        ...addresses,
      ];
    });
  }

  const rank = looseItems?.fields.find(
    ({ id, type, omitted }) =>
      !omitted && /Integer|Number/.test(type) && valuesOf(space, looseItems, id).length > 0,
  );
  const ranked = rank
    ? `.toSorted((one, other) => (one.${fieldName(rank.id)} ?? 0) - (other.${fieldName(rank.id)} ?? 0))`
    : '';
  const loose = looseItems
    ? [`...(await content.all(${quote(looseItems.sys.id)}))${ranked}.map(itemOf)`]
    : [];
  const extras = [
    ...(logo?.fields ?? []).map(
      (field) =>
        logo &&
        `logo: ${nameOf(logo)}?.${picturePath(space, logo.type, field)?.replace('.', '?.')}`,
    ),
    ...(note?.fields ?? []).map((field) => {
      if (!note) return '';
      const key =
        field.type === 'RichText' || holdsHtml(space, note.type, field) ? 'prose' : 'text';
      return `note: ${nameOf(note)} && { __typename: 'Note', sys: ${nameOf(note)}.sys, ${key}: ${nameOf(note)}.${fieldName(field.id)} }`;
    }),
  ];
  const names = [...itemTypes].map(({ sys }) => typeName(sys.id));
  const converter =
    names.length === 0
      ? 'function itemOf(page: Entry | undefined): MenuItem { return { page }; }'
      : `type Item = ${names.map((name) => `${name}Entry`).join(' | ')};
        type Other = Entry<Exclude<Types['entries'][keyof Types['entries']]['__typename'], Item['__typename']>>;

        function itemOf(entry: Item | Other | undefined): MenuItem {
          switch (entry?.__typename) {
            ${[...itemTypes].map(caseOf).join('\n')}
            default: return { page: entry };
          }
        }`;
  const types = [...names.map((name) => `${name}Entry`), 'Types'].sort();
  return `import type { Entry } from 'monomer/blocks';
    ${names.length > 0 ? `import type { ${types.join(', ')} } from '../../codegen/generated/model';\n` : ''}import { menuLinks, type MenuItem, type Menus, type Reader } from './menu';

    ${converter}

    export async function loadMenus(content: Reader): Promise<Menus> {
      const [${roots.map((root) => `[${nameOf(root)}]`).join(', ')}] = await Promise.all([${reads.join(', ')}]);
      const [header, footer] = await Promise.all([
        menuLinks(content, ${listOf([...itemsOf(header), ...loose])}),
        menuLinks(content, ${listOf(itemsOf(footer))}),
      ]);
      return { header, footer, ${extras.join(', ')} };
    }`;
}
