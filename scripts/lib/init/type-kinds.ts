// The kinds of content type that are no section of a page, by their names and fields.
import {
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { targetsOf } from './link-graph';
import { endsIn, hasWord, isBackstage, subjectOf } from './roles';
import { controlOf, perType, valuesOf, type Space } from './space';

export const slugFieldOf = perType((space, type) =>
  deliveredFields(type).find(({ id, type: kind }) => {
    const isNamedSo =
      /slug|^(path|permalink|route)$/i.test(id) ||
      controlOf(space, type, id)?.widgetId === 'slugEditor';
    return (
      kind === 'Symbol' &&
      isNamedSo &&
      !valuesOf(space, type, id).some((value) => /^\w+:/.test(String(value)))
    );
  }),
);

/** A line of text that holds an address, by its values or else by its name. */
export function isAddress(space: Space, type: ContentType, field: Field): boolean {
  if (field.type !== 'Symbol') return false;
  const values = valuesOf(space, type, field.id).map(String);
  const addresses = values.filter((value) => /^(https?:|mailto:|tel:|www\.|\/|#)\S*$/.test(value));
  if (addresses.length > values.length / 2) return true;
  const isNamedSo = endsIn(field.id, 'url|href|link|path|website|slug');
  return isNamedSo && values.every((value) => !/\s/.test(value));
}

export function isNamedPage(type: ContentType): boolean {
  const subject = subjectOf(type);
  const part =
    'section|block|header|hero|banner|footer|link|item|card|teaser|content|setting|meta(data)?|seo|reference|list';
  return /^page\b|\bpage$/.test(subject) && !endsIn(type.sys.id, part);
}

/** A page of no particular kind, unlike a `blogPostPage`. */
export function isGeneralPage(type: ContentType): boolean {
  const kinds = 'landing|content|generic|standard|basic|default|static|simple|flex|flexible';
  return new RegExp(`^((${kinds})-)?page$|^page-(${kinds})$`).test(subjectOf(type));
}

export function isQuote(type: ContentType): boolean {
  return endsIn(subjectOf(type), 'quote|testimonial|blockquote|review');
}

export function isSeoType(type: ContentType): boolean {
  return hasWord(subjectOf(type), 'seo|meta|metadata|open-graph') && !isNamedPage(type);
}

export function isPerson(type: ContentType): boolean {
  const people = 'person|people|author|member|employee|staff|speaker|profile|instructor|teacher';
  return (
    endsIn(subjectOf(type), people) ||
    type.fields.some(({ id }) => endsIn(id, 'bio|biography|job-title'))
  );
}

function isNamedMenu(type: ContentType): boolean {
  return hasWord(subjectOf(type), 'nav|navigation|navbar|menu|top-?bar');
}

/** What all pages share: settings, menus and their items. A restaurant's menu leads to no page. */
export const isSiteWide = perType((space, type): boolean => {
  const subject = subjectOf(type).replace(/^(site|website|global|main|app|layout)-/, '');
  if (isNamedPage(type)) return false;
  const leadsSomewhere = type.fields.some(
    (field) =>
      isAddress(space, type, field) ||
      targetsOf(space, type, field).some(
        (target) =>
          isNamedPage(target) ||
          slugFieldOf(space, target) ||
          hasWord(subjectOf(target), 'link|nav|navigation') ||
          target.fields.some((inner) => isAddress(space, target, inner)) ||
          (isNamedMenu(target) && target.fields.some((inner) => linkTypeOf(inner) === 'Entry')),
      ),
  );
  const hasBody = type.fields.some(({ type: kind }) => kind === 'RichText');
  if (slugFieldOf(space, type))
    return isNamedMenu(type) && endsIn(subject, 'item|link') && !hasBody;
  if (hasWord(subject, 'footer|setting|config|configuration') || subject === 'site') return true;
  if (isNamedMenu(type)) return leadsSomewhere;
  // A header may also be the opening of one page, which has no list of links.
  const hasMenu = type.fields.some(
    (field) =>
      (field.type === 'Array' && linkTypeOf(field) === 'Entry') ||
      hasWord(field.id, 'logo|nav|navigation|menu|footer'),
  );
  return /^(header|layout)$/.test(subject) && hasMenu;
});

export function isAltText({ id, name }: Field): boolean {
  return [id, name].some((text) => hasWord(text, 'alt|alternative-text|alttext|aria'));
}

/** The file of a type that only wraps a picture, with its alt text, caption and the like. */
export function wrappedPicture(type: ContentType): Field | undefined {
  const fields = deliveredFields(type).filter(({ id }) => !isBackstage(id));
  const isNamed = hasWord(
    subjectOf(type),
    'image|media|logo|picture|photo|asset|icon|figure|illustration',
  );
  const picture = fields.find((field) => field.linkType === 'Asset');
  const others = fields.filter(
    (field) =>
      /Text|Symbol|Array|Link/.test(field.type) && field.linkType !== 'Asset' && !isAltText(field),
  );
  const isLabel = ({ id }: Field): boolean =>
    id === type.displayField || (isNamed && endsIn(id, 'name|title|caption|credit|url|link'));
  const isSection =
    hasWord(subjectOf(type), 'hero|banner|card|teaser|slide|text|feature') || isPerson(type);
  return (isNamed || fields.some(isAltText)) && !isSection && others.every(isLabel)
    ? picture
    : undefined;
}
