// Which fields of a type are for visitors to read, and which of them is its heading.
import { isDeepStrictEqual } from 'node:util';
import { conventionalFields } from '../../../src/monomer/engine/site-config';
import {
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { isRecord } from '../../../src/monomer/shared/values/json';
import { targetsOf } from './link-graph';
import { endsIn, hasWord, isBackstage, readableId, wordsOf } from './roles';
import { controlOf, entriesOf, perType, valueOf, valuesOf, type Space } from './space';
import {
  isAddress,
  isAltText,
  isNamedPage,
  isPerson,
  isQuote,
  isSeoType,
  isSiteWide,
  slugFieldOf,
} from './type-kinds';

const machineWords =
  'css|class-name|classname|param|parameter|utm|tracking|analytics|gtm|embed|script|canonical|keyword|og|robot|nt|(social|share|sharing)-(title|description|image|picture)|sort|(image|media|hero|font|text|title|heading|button|icon|max|min)-(size|width|height|position|level|tag|ratio)';
const machineEndings =
  'id|key|uid|uuid|identifier|order|index|priority|limit|column|icon|icon-name|target|class';
const sectionWords =
  'list|grid|strip|section|carousel|slider|hero|banner|cta|block|component|module|row|container|wrapper';
const editorsHelp =
  /\binternal|\b(not|never) (be )?(shown|displayed|visible)|only (for|in) (editors|contentful|the cms)/i;
/** Such as "Home / Hero", "[EN] Teaser" and "Pricing page CTA". */
const filedName =
  / [/>|»] |^\[|\w_\w|::|^(home|landing|global|default)\b.* [-–] |^(homepage|\w+ page) |\b(hero|banner|cta|section|component|block|module|carousel|teaser|slider)( #?\d+)?\)?$/i;

export function isLine(type: ContentType, { id, type: kind }: Field): boolean {
  return (
    kind === 'Symbol' || (kind === 'Text' && id === type.displayField && endsIn(id, 'name|title'))
  );
}

/** By its id, label and help, or by the way in which editors have filled it. */
function isForEditors(space: Space, type: ContentType, field: Field): boolean {
  const { settings } = controlOf(space, type, field.id) ?? {};
  const help = isRecord(settings) && typeof settings.helpText === 'string' ? settings.helpText : '';
  // A footer's `meta` is a row of links.
  if (field.id === 'meta' && field.type === 'Array' && linkTypeOf(field)) return false;
  if (isBackstage(field.id) || /^(internal|admin|entry) (name|title)|\(internal/i.test(field.name))
    return true;
  if (field.id !== type.displayField) return false;
  if (editorsHelp.test(help)) return true;
  if (slugFieldOf(space, type) || isNamedPage(type) || !endsIn(field.id, 'name|title|label'))
    return false;
  // A product or a person has a name that visitors read, and a section has none.
  if (field.id === 'name' && endsIn(readableId(type), sectionWords)) return true;
  const values = valuesOf(space, type, field.id).map(String);
  return (
    values.length > 0 && values.filter((value) => filedName.test(value)).length >= values.length / 2
  );
}

function isForMachines(field: Field): boolean {
  const isPlain = !linkTypeOf(field) && !/Text$/.test(field.type);
  return (
    ['Boolean', 'Object', 'ResourceLink'].includes(field.items?.type ?? field.type) ||
    field.id in conventionalFields ||
    (field.type === 'Symbol' && Boolean(field.validations?.some((rule) => rule.in))) ||
    (!linkTypeOf(field) && isAltText(field)) ||
    hasWord(field.id, machineWords) ||
    (isPlain && endsIn(field.id, machineEndings))
  );
}

/** A link such as `brand`, which files nearly everything in the space. */
export function isFiling({ contentTypes }: Space, field: Field): boolean {
  const having = contentTypes.filter(({ fields }) => fields.some(({ id }) => id === field.id));
  return (
    field.linkType === 'Entry' &&
    (/^(site|tenant|market|channel)$/.test(field.id) ||
      (endsIn(field.id, 'brand|site|region|country') && having.length >= 3))
  );
}

/** Its fields, less those for editors and machines. A menu's are among them. */
export const readableFields = perType((space, type) =>
  deliveredFields(type).filter(
    (field) =>
      !field.disabled &&
      field !== slugFieldOf(space, type) &&
      !isForEditors(space, type, field) &&
      !isForMachines(field) &&
      !isFiling(space, field),
  ),
);

function linesOf(space: Space, type: ContentType): Field[] {
  return readableFields(space, type).filter(
    (field) =>
      isLine(type, field) &&
      !isAddress(space, type, field) &&
      !isButtonLabel(field) &&
      !/\d/.test(field.id),
  );
}

export function isButtonLabel({ id, type }: Field): boolean {
  return (
    type === 'Symbol' &&
    /\b(cta|button|link|action)(-\d+)?(-(text|label|title|name|copy))?$/.test(wordsOf(id))
  );
}

export const headingOf = perType((space, type) => {
  const lines = linesOf(space, type).filter(
    ({ id }) => !hasWord(id, 'sub|pre|secondary|short|nav|menu'),
  );
  const named = (pattern: RegExp): Field | undefined =>
    lines.find(({ id }) => pattern.test(wordsOf(id)));
  // Its name or title is that of whoever said it.
  if (isQuote(type)) return named(/^(headline|heading)$/);
  return (
    (isPerson(type) ? named(/^((full|display)-)?name$/) : undefined) ??
    named(
      /^(headline|heading|header|question)$|^(display|public|hero|banner|main)\b.*\b(title|headline|heading)$/,
    ) ??
    named(/^title$/) ??
    lines.find(({ id }) => id === type.displayField && !endsIn(id, 'quote|text|value|author')) ??
    named(/\b(title|headline|heading|name)$/)
  );
});

/** What names a page in the browser's tab and in menus, where a heading may be a whole sentence. */
export function titleOf(space: Space, type: ContentType): Field | undefined {
  const lines = linesOf(space, type);
  const named = lines.find(({ id }) => /^(page-(name|title)|title)$/.test(wordsOf(id)));
  return (isPerson(type) ? undefined : named) ?? headingOf(space, type);
}

function repeats(space: Space, type: ContentType, field: Field, earlier: Field): boolean {
  const filled = entriesOf(space, type).filter((entry) => valueOf(space, entry, field.id));
  const same = filled.filter((entry) =>
    isDeepStrictEqual(valueOf(space, entry, field.id), valueOf(space, entry, earlier.id)),
  );
  // Two short values, such as a user's names on two networks, may be the same by chance.
  const isTelling =
    earlier === headingOf(space, type) ||
    filled.some((entry) => JSON.stringify(valueOf(space, entry, field.id)).length > 30);
  return isTelling && filled.length > 0 && same.length === filled.length;
}

/** What a view of the type shows: each thing once, and nothing that the frame or the head shows. */
export const publicFields = perType((space, type) => {
  const heading = headingOf(space, type);
  const readable = readableFields(space, type);
  const pictures = readable.filter((field) => linkTypeOf(field) === 'Asset');
  const isElsewhere = (field: Field): boolean => {
    const targets = targetsOf(space, type, field);
    return (
      (targets.length > 0 &&
        targets.every((each) => isSeoType(each) || isSiteWide(space, each)) &&
        !hasWord(field.id, 'cta|button|action')) ||
      (linkTypeOf(field) === 'Entry' && hasWord(field.id, 'nav|navigation|footer|parent'))
    );
  };
  const isSecondName = ({ id }: Field): boolean =>
    /^((nav|navigation|menu|short|page)-(title|name|label))$/.test(wordsOf(id)) ||
    (id === type.displayField && /^(name|title)$/.test(id) && !isPerson(type));
  const isSecondSize = (field: Field): boolean =>
    pictures.length > 1 &&
    pictures.includes(field) &&
    hasWord(field.id, 'mobile|tablet|small|thumb|thumbnail|dark');
  const kept = readable.filter(
    (field) =>
      field === heading ||
      !(isElsewhere(field) || isSecondSize(field) || (heading && isSecondName(field))),
  );
  const ordered = kept.toSorted(
    (one, other) => Number(other === heading) - Number(one === heading),
  );
  return ordered.filter(
    (field, at) => !ordered.slice(0, at).some((earlier) => repeats(space, type, field, earlier)),
  );
});
