// Finds the entries of an export that make its header and its footer.
import { linkTypeOf, type ContentType, type Field } from '../../../src/monomer/shared/content-type';
import { linkedFrom, standsAlone, targetsOf } from './link-graph';
import { picturePath } from './metadata';
import { readableFields } from './public-fields';
import { endsIn, hasWord, subjectOf } from './roles';
import { entriesOf, typeOf, valueOf, type Space, type SpaceEntry } from './space';
import { isAddress, isSeoType, isSiteWide, wrappedPicture } from './type-kinds';

export type Place = 'header' | 'footer';

/** Some fields of one entry. */
export interface Holding {
  type: ContentType;
  entry: SpaceEntry;
  fields: Field[];
}

export interface Navigation {
  /** Their fields link to items, or are addresses. */
  header: Holding[];
  footer: Holding[];
  /** A type whose entries are the header's items, where nothing lists them. */
  looseItems?: ContentType;
  logo?: Holding;
  note?: Holding;
}

const footerWords = 'footer|legal|bottom';
const headerWords = 'nav|navigation|navbar|menu|header|top-?bar';

/** A whole menu, header or footer, and no item or column of one. */
function isWhole(space: Space, type: ContentType): boolean {
  return (
    isSiteWide(space, type) &&
    !endsIn(subjectOf(type), 'item|link|group|column|entry|category|dropdown|submenu')
  );
}

export function navigationOf(space: Space, pages: readonly string[]): Navigation {
  const live = space.entries.flatMap((entry) => {
    const type = typeOf(space, entry);
    return type && entry.sys.publishedVersion !== undefined ? { type, entry } : [];
  });
  const shared = live.filter(({ type }) => isSiteWide(space, type));
  const linked = (entry: SpaceEntry, { id }: Field): SpaceEntry[] =>
    linkedFrom(space, valueOf(space, entry, id));
  const isPointer = (type: ContentType, field: Field): boolean =>
    field.type === 'Link' && targetsOf(space, type, field).some((target) => isWhole(space, target));
  const listsOf = (type: ContentType): Field[] =>
    readableFields(space, type).filter(
      (field) =>
        linkTypeOf(field) === 'Entry' &&
        !isPointer(type, field) &&
        !hasWord(field.id, 'mobile|logo|home|homepage|not-found|404') &&
        targetsOf(space, type, field).some(
          (target) => !isSeoType(target) && !wrappedPicture(target),
        ),
    );
  const items = new Set(
    shared.flatMap(({ type, entry }) => listsOf(type).flatMap((field) => linked(entry, field))),
  );

  /** What it is called: by its type, by its own texts, and by the fields that point to it. */
  function namesOf(type: ContentType, entry: SpaceEntry): string {
    const own = type.fields
      .filter(
        (field) =>
          field.type === 'Symbol' &&
          (field.id === type.displayField ||
            endsIn(field.id, 'key|location|position|placement|type')),
      )
      .map(({ id }) => String(valueOf(space, entry, id)));
    const pointing = live.flatMap((holder) =>
      holder.type.fields
        .filter(
          (field) => isPointer(holder.type, field) && linked(holder.entry, field).includes(entry),
        )
        .map(({ id }) => id),
    );
    return [subjectOf(type), ...own, ...pointing].join(' ');
  }

  function placeOf(field: Field, names: string): Place | undefined {
    const isOwnMenu = hasWord(field.id, 'header|top|main|primary') && !hasWord(names, 'footer');
    if (hasWord(field.id, `${footerWords}|social`) || (!isOwnMenu && hasWord(names, footerWords)))
      return 'footer';
    return hasWord(`${field.id} ${names}`, headerWords) && !hasWord(names, 'mobile|sidebar')
      ? 'header'
      : undefined;
  }

  const roots = [
    ...shared.filter(({ type, entry }) => isWhole(space, type) && !items.has(entry)),
    ...live.filter(
      ({ type }) => pages.includes(type.sys.id) && entriesOf(space, type).length === 1,
    ),
  ].map((root) => ({ ...root, isPage: !isSiteWide(space, root.type) }));

  function holdings(place: Place): Holding[] {
    return roots.flatMap(({ type, entry, isPage }) => {
      const names = isPage ? '' : namesOf(type, entry);
      const lists = listsOf(type).filter(
        (field) =>
          linked(entry, field).length > 0 &&
          (!isPage || hasWord(field.id, 'nav|navigation|footer')) &&
          placeOf(field, names) === place,
      );
      const addresses = readableFields(space, type).filter(
        (field) =>
          place === 'footer' &&
          !isPage &&
          hasWord(
            field.id,
            'twitter|x|facebook|instagram|linked-?in|you-?tube|git-?hub|tik-?tok|mastodon|pinterest',
          ) &&
          /^https?:/.test(String(valueOf(space, entry, field.id))) &&
          isAddress(space, type, field),
      );
      const fields = [...lists, ...addresses];
      return fields.length > 0 ? { type, entry, fields } : [];
    });
  }

  function firstField(isWanted: (type: ContentType, field: Field) => unknown): Holding | undefined {
    const found = roots.flatMap(({ type, entry, isPage }) => {
      const field = readableFields(space, type).find(
        (each) => isWanted(type, each) && valueOf(space, entry, each.id),
      );
      return field && !isPage ? { type, entry, fields: [field] } : [];
    });
    return found[0];
  }

  const isMain = ({ type, entry }: Holding): boolean =>
    hasWord(namesOf(type, entry), 'main|primary|header');
  const headers = holdings('header');
  const header = [headers.find(isMain) ?? headers[0] ?? []].flat();
  // Two footers are two designs, while two menus in the footer are its parts.
  const footer = holdings('footer').filter(
    ({ type }, at, all) =>
      !hasWord(subjectOf(type), 'footer|setting') ||
      all.findIndex((each) => each.type === type) === at,
  );
  const loose = space.contentTypes.find(
    (type) =>
      isSiteWide(space, type) &&
      hasWord(subjectOf(type), headerWords) &&
      endsIn(subjectOf(type), 'item|link') &&
      standsAlone(space, type, space.contentTypes),
  );
  return {
    header,
    footer,
    looseItems: header.length === 0 ? loose : undefined,
    logo: firstField(
      (type, field) =>
        field.type === 'Link' &&
        hasWord(field.id, 'logo') &&
        !hasWord(`${subjectOf(type)} ${field.id}`, 'footer') &&
        picturePath(space, type, field),
    ),
    note: firstField(
      (type, field) =>
        /^(Symbol|Text|RichText)$/.test(field.type) &&
        (hasWord(field.id, 'copyright|disclaimer|footer-(text|note|copy)') ||
          (hasWord(subjectOf(type), 'footer') &&
            endsIn(field.id, 'text|note|description|tagline|body') &&
            !hasWord(field.id, 'button|cta|link|newsletter'))),
    ),
  };
}
