// The part that each field of a type plays in its view, with the markup that shows it.
import type { SiteConfig } from '../../../src/monomer/engine/site-config';
import { linkTypeOf, type ContentType, type Field } from '../../../src/monomer/shared/content-type';
import { fieldName, upperFirst } from '../../../src/monomer/shared/graphql-names';
import { targetsOf } from './link-graph';
import { summaryWords } from './metadata';
import { holdsHtml } from './propose';
import { isButtonLabel, isLine, publicFields, readableFields } from './public-fields';
import { endsIn, hasWord, subjectOf, wordsOf } from './roles';
import { valuesOf, type Space } from './space';
import { isAddress, isPerson, isQuote, slugFieldOf, wrappedPicture } from './type-kinds';

export interface Subject {
  space: Space;
  type: ContentType;
  config: Pick<SiteConfig, 'routes' | 'templates'>;
}

/** From the top of a block to its bottom. */
export type Slot =
  'eyebrow' | 'figure' | 'subtitle' | 'media' | 'body' | 'fact' | 'tags' | 'action' | 'after';

export interface Part {
  field: Field;
  slot: Slot;
  markup: string;
}

const quote = JSON.stringify;

export function read({ id }: Field): string {
  return `entry.${fieldName(id)}`;
}

export function spread(fields: readonly Field[]): string {
  const [only] = fields;
  if (fields.length === 1 && only?.type === 'Array') return read(only);
  return `[${fields.map((field) => (field.type === 'Array' ? `...${read(field)}` : read(field))).join(', ')}]`;
}

export function own({ id }: Field): string {
  return `of={entry} field="${fieldName(id)}"`;
}

/** The typical length of a field's values, as they are stored. */
export function lengthOf({ space, type }: Subject, field: Field): number {
  const lengths = valuesOf(space, type, field.id).map((value) =>
    typeof value === 'string'
      ? value.length
      : (quote(value)
          .match(/(?<="value":")(?:[^"\\]|\\.)*/g)
          ?.join('').length ?? 0),
  );
  return lengths.reduce((sum, length) => sum + length, 0) / (lengths.length || 1);
}

/** An address, or a link to one page. */
export function isTarget({ space, type, config }: Subject, field: Field): boolean {
  const targets = targetsOf(space, type, field);
  const leadsToPage = targets.some(
    ({ sys }) => sys.id in { ...config.routes, ...config.templates },
  );
  return field.type === 'Link' ? leadsToPage : isAddress(space, type, field);
}

/** The label of a type that is only a label and where it leads. */
export function buttonLabelOf(subject: Subject): Field | undefined {
  const { space, type } = subject;
  const fields = publicFields(space, type).filter((field) => linkTypeOf(field) !== 'Asset');
  const texts = readableFields(space, type).filter(
    (field) => isLine(type, field) && !isTarget(subject, field),
  );
  const label = texts.find(({ id }) => endsIn(id, 'label|text')) ?? texts[0];
  const isPlain = fields.every(
    (field) => isTarget(subject, field) || field === label || field.id === type.displayField,
  );
  const isNamed =
    endsIn(subjectOf(type), 'button|link|cta|action|item') || (label && endsIn(label.id, 'label'));
  const hasPicture = readableFields(space, type).some(
    (field) => linkTypeOf(field) === 'Asset' && !hasWord(field.id, 'icon'),
  );
  return isPlain && isNamed && !hasPicture && fields.some((field) => isTarget(subject, field))
    ? label
    : undefined;
}

/** `ctaText` names `ctaUrl`, and the one label of a type names whatever it links to. */
function labelOf(target: Field, fields: readonly Field[]): Field | undefined {
  const stem = ({ id }: Field): string =>
    wordsOf(id).replace(/(-(text|label|title|name|copy|link|url|href|page|target|path))+$/, '');
  const labels = fields.filter((field) => field !== target && field.type === 'Symbol');
  const buttons = labels.filter((field) => isButtonLabel(field) && !endsIn(field.id, 'link'));
  const isLeading = /target|page|link|url|cta|button|destination/i.test(target.id);
  return (
    labels.find((field) => endsIn(field.id, 'text|label') && stem(field) === stem(target)) ??
    (buttons.length === 1 && isLeading ? buttons[0] : undefined)
  );
}

/** A field's name, less any hint to editors, such as "(optional)". */
function labelProp({ name }: Field): string {
  const label = upperFirst(name.replace(/\s*\((optional|required)\)/i, ''));
  return /^[\p{L}\p{N} ]+$/u.test(label) ? `label="${label}"` : `label={${quote(label)}}`;
}

function picturesLook({ id }: Field): string {
  return `look="${hasWord(id, 'logo|icon|partner|client|sponsor|badge') ? 'logos' : 'pictures'}"`;
}

function linkPart(subject: Subject, field: Field): Omit<Part, 'field'> {
  const { space, type, config } = subject;
  const targets = targetsOf(space, type, field);
  const all = (holds: (target: ContentType) => unknown): boolean =>
    targets.length > 0 && targets.every(holds);
  const entries = `entries={${spread([field])}}`;
  if (all(wrappedPicture) && field.type === 'Link')
    return { slot: 'media', markup: `{${read(field)} && renderEntry(${read(field)})}` };
  if (all((target) => buttonLabelOf({ ...subject, type: target })))
    return { slot: 'action', markup: `<Each ${entries} render={renderEntry} />` };
  const isTerm = (target: ContentType): boolean =>
    readableFields(space, target).length === 1 &&
    readableFields(space, target)[0]?.id === target.displayField &&
    (slugFieldOf(space, target) !== undefined ||
      hasWord(subjectOf(target), 'tag|category|topic|label'));
  if (all(isTerm))
    return {
      slot: 'tags',
      markup: `<Tags values={${spread([field])}.map((each) => each?.sys.name)} />`,
    };
  const pages = targets.some(({ sys }) => sys.id in config.routes) ? 'pages={data}' : '';
  const isList = all((target) => hasWord(subjectOf(target), 'faq|question|accordion'));
  const isStack =
    field.type === 'Link' ||
    (targets.length > 2 && /section|block|component|content|module/i.test(field.id));
  const look = isList || isStack ? 'look="rows"' : all(wrappedPicture) ? picturesLook(field) : '';
  // An article's author and further reading need a word that says what they are.
  const isRelated =
    config.templates?.[type.sys.id] &&
    all((target) => isPerson(target) || target.sys.id in { ...config.routes, ...config.templates });
  const label = isRelated ? labelProp(field) : '';
  return {
    slot: 'after',
    markup: `<Linked ${entries} render={renderEntry} ${pages} ${label} ${look} />`,
  };
}

function linePart(subject: Subject, field: Field): Omit<Part, 'field'> {
  const { id } = field;
  if (hasWord(id, 'eyebrow|kicker|overline|badge|pre-(title|headline|heading)|preheader|pretitle'))
    return { slot: 'eyebrow', markup: `<Text ${own(field)} look="eyebrow" />` };
  if (/^((stat|statistic|metric)-)?(value|number|figure|stat|metric)$/.test(wordsOf(id)))
    return { slot: 'figure', markup: `<Text ${own(field)} look="title" />` };
  const isByline = isPerson(subject.type) || isQuote(subject.type);
  if (
    isByline &&
    endsIn(
      id,
      'title|role|position|company|organi[sz]ation|location|author|name|source|attribution',
    )
  )
    return {
      slot: isPerson(subject.type) ? 'subtitle' : 'tags',
      markup: `<Text ${own(field)} look="note" />`,
    };
  if (endsIn(id, `${summaryWords}|sub-(title|line|heading|headline)`))
    return { slot: 'subtitle', markup: `<Text ${own(field)} look="lead" />` };
  if (endsIn(id, 'title|headline|heading'))
    return { slot: 'body', markup: `<Text ${own(field)} as="h3" look="heading" />` };
  if (
    endsIn(id, 'text|body|copy|content|quote|answer|caption|message') ||
    lengthOf(subject, field) > 60
  )
    return { slot: 'body', markup: `<Text ${own(field)} />` };
  return factPart(field, read(field));
}

function factPart(field: Field, value: string): Omit<Part, 'field'> {
  const strong = endsIn(field.id, 'price') ? 'isStrong' : '';
  return {
    slot: 'fact',
    markup: `<Fact ${labelProp(field)} value={${value}} ${strong} />`,
  };
}

function partOf(subject: Subject, field: Field): Omit<Part, 'field'> {
  const { space, type } = subject;
  const value = read(field);
  if (linkTypeOf(field) === 'Entry') return linkPart(subject, field);
  if (linkTypeOf(field) === 'Asset') {
    const look = hasWord(field.id, 'icon|logo')
      ? 'look="icon"'
      : isPerson(type) || (isQuote(type) && hasWord(field.id, 'avatar|portrait|photo'))
        ? 'look="portrait"'
        : '';
    const pictures = publicFields(space, type).filter(({ linkType }) => linkType === 'Asset');
    const slot = hasWord(field.id, 'icon|logo') && pictures.length > 1 ? 'eyebrow' : 'media';
    return field.type === 'Array'
      ? { slot: 'after', markup: `<Gallery files={${value}} ${picturesLook(field)} />` }
      : { slot, markup: `<Media file={${value}} eager={lead} ${look} />` };
  }
  switch (field.type) {
    case 'RichText':
      return { slot: 'body', markup: `<Prose ${own(field)} renderEntry={renderEntry} />` };
    case 'Text':
      if (holdsHtml(space, type, field)) return { slot: 'body', markup: `<Prose ${own(field)} />` };
      return {
        slot:
          endsIn(field.id, summaryWords) && lengthOf(subject, field) < 300 ? 'subtitle' : 'body',
        markup: `<Markdown ${own(field)} />`,
      };
    case 'Date':
      return /^(date|publish(ed)?(-(date|at|on))?|(publication|publishing|post)-date)$/.test(
        wordsOf(field.id),
      )
        ? { slot: 'eyebrow', markup: `<Day value={${value}} locale={locale} />` }
        : factPart(field, `day(${value}, locale)`);
    case 'Integer':
    case 'Number':
      return factPart(field, `${value}?.toLocaleString(locale, { useGrouping: 'min2' })`);
    case 'Location':
      return factPart(
        field,
        `${value} && [${value}.lat, ${value}.lon].map((each) => each?.toFixed(4)).join(', ')`,
      );
    case 'Array':
      if (hasWord(field.id, 'tag|category|categories|topic|label'))
        return { slot: 'tags', markup: `<Tags values={${value}} />` };
      return hasWord(field.id, 'feature|point|bullet|benefit|item|step|ingredient|highlight|list')
        ? { slot: 'body', markup: `<Points values={${value}} />` }
        : factPart(field, `${value}.join(', ')`);
    default:
      return linePart(subject, field);
  }
}

/** In the order of the fields. A button's label is shown by its button alone. */
export function partsOf(subject: Subject, fields: readonly Field[]): Part[] {
  const { space, type } = subject;
  const labels = new Map(
    fields
      .filter((field) => isTarget(subject, field))
      .map((field) => [
        field,
        labelOf(
          field,
          fields.filter((each) => !isTarget(subject, each)),
        ),
      ]),
  );
  const taken = [...labels.values()];
  const main = taken.find(Boolean);
  return fields.flatMap((field): Part[] => {
    const label = labels.get(field);
    const isPlainLink = labels.has(field) && endsIn(field.id, 'link|page|target|url');
    if (label || isPlainLink || isAddress(space, type, field)) {
      const href = read(field) + (field.type === 'Link' ? '?.sys.href' : '');
      const look = label === main ? '' : 'look="secondary"';
      return [
        {
          field,
          slot: 'action',
          markup: `<Action href={${href}} ${label ? `label={${read(label)}} ${look}` : 'look="quiet"'} />`,
        },
      ];
    }
    return taken.includes(field) || isButtonLabel(field)
      ? []
      : [{ field, ...partOf(subject, field) }];
  });
}
