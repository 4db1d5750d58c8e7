// The source of a view that shows a content type's fields.
import { linkTypeOf, type Field } from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { importsFor } from '../source-imports';
import { isCall, isHero, isOpening } from './composition';
import {
  buttonLabelOf,
  isTarget,
  lengthOf,
  own,
  partsOf,
  read,
  type Part,
  type Slot,
  type Subject,
} from './field-parts';
import { headingOf, publicFields } from './public-fields';
import { endsIn, hasWord, subjectOf, wordsOf } from './roles';
import { isAltText, isPerson, isQuote, isSeoType, isSiteWide, wrappedPicture } from './type-kinds';

export interface View {
  source: string;
  /** The fields that it reads. */
  fields: Field[];
  /** Those that link to pages, whose titles a loader must read. */
  pageLinks: Field[];
}

const quote = JSON.stringify;

const importable = {
  'monomer/ui': ['Markdown', 'Prose', 'Text', 'titleTag'],
};
const parts = {
  '../parts/block': ['Actions', 'Block', 'Column', 'Columns', 'Teaser'],
  '../parts/facts': ['day', 'Day', 'Fact', 'Facts', 'Points', 'Tags'],
  '../parts/links': ['Action', 'Each', 'isAddressOnly', 'Linked', 'PageLink'],
  '../parts/media': ['Gallery', 'Media'],
};

function markupIn(among: readonly Part[], ...slots: Slot[]): string[] {
  return slots.flatMap((slot) => {
    const lines = among.filter((part) => part.slot === slot).map(({ markup }) => markup);
    const wrapper = { fact: 'Facts', action: 'Actions' }[String(slot)];
    return wrapper && lines.length > 0 ? `<${wrapper}>${lines.join('\n')}</${wrapper}>` : lines;
  });
}

function prop(name: string, lines: readonly string[]): string {
  if (lines.length === 0) return '';
  const [first = ''] = lines;
  if (lines.length > 1) return `${name}={<>${lines.join('\n')}</>}`;
  return `${name}=${first.startsWith('{') ? first : `{${first}}`}`;
}

/** Fields such as `block1Image`, `block1Body` and `block2Image`, by their numbers. */
function columnsOf(fields: readonly Field[]): Field[][] {
  const numberOf = ({ id }: Field): string | undefined =>
    hasWord(id, 'address|line|cta|button|phone') && !hasWord(id, 'block|column|card|item|feature')
      ? undefined
      : /\d+/.exec(id)?.[0];
  const numbers = [...new Set(fields.flatMap((field) => numberOf(field) ?? []))];
  return numbers.length > 1
    ? numbers.map((number) => fields.filter((field) => numberOf(field) === number))
    : [];
}

function lookOf(subject: Subject, shown: readonly Part[]): string {
  const { type, config } = subject;
  const isLong = shown.some(({ field, slot }) => slot === 'body' && lengthOf(subject, field) > 900);
  if (isPerson(type)) return 'person';
  if (shown.some(({ slot }) => slot === 'figure')) return 'figure';
  if (isCall(type)) return 'call';
  if (isHero(type) || shown.some(({ field }) => hasWord(field.id, 'hero') && !linkTypeOf(field)))
    return 'hero';
  if (isQuote(type)) return 'quote';
  if (isLong || (config.templates?.[type.sys.id] && shown.some(({ slot }) => slot === 'body')))
    return 'article';
  return type.sys.id in { ...config.routes, ...config.templates } ? 'page' : 'plain';
}

function fieldsShown(subject: Subject, isPart: boolean): Field[] {
  const { space, type, config } = subject;
  const route = config.routes[type.sys.id];
  const all = publicFields(space, type);
  const hasShortForm = ({ id }: Field): boolean =>
    /^long\b/.test(wordsOf(id)) && all.some((each) => each.id === id.replace('long', 'short'));
  return all.filter(
    (field) =>
      !route?.blockFields.includes(fieldName(field.id)) &&
      !(typeof route?.showsItself === 'string' && isOpening(space, type, field)) &&
      !(isPart && hasShortForm(field)),
  );
}

function blockOf(subject: Subject, isPart: boolean): string {
  const { space, type, config } = subject;
  const fields = fieldsShown(subject, isPart);
  const heading = fields.find((field) => field === headingOf(space, type));
  const columns = columnsOf(fields);
  const shown = partsOf(
    subject,
    fields.filter((field) => field !== heading && !columns.flat().includes(field)),
  );
  const title = heading
    ? [`<Text ${own(heading)} as=${isPart ? '"h3"' : '{titleTag(lead)}'} look="title" />`]
    : [];
  const grid = columns.map(
    (column) =>
      `<Column>${markupIn(partsOf(subject, column), 'media', 'eyebrow', 'figure', 'body', 'subtitle', 'fact', 'tags', 'after', 'action').join('\n')}</Column>`,
  );
  const look = lookOf(subject, shown);
  const props = [
    look === 'plain' ? '' : `look="${look}"`,
    prop('head', [
      ...markupIn(shown, 'eyebrow', 'figure'),
      ...title,
      ...markupIn(shown, 'subtitle'),
    ]),
    prop('media', markupIn(shown, 'media')),
    prop('after', [
      ...(grid.length > 0 ? [`<Columns>${grid.join('\n')}</Columns>`] : []),
      ...markupIn(shown, 'after'),
    ]),
  ];
  const body = markupIn(shown, 'body', 'fact', 'tags', 'action').join('\n');
  const block = `return <Block ${props.join(' ')} ${body ? `>\n${body}\n</Block>` : '/>'};`;
  if (type.sys.id in config.routes)
    return `if (isAddressOnly(entry)) return <PageLink href={entry.sys.href} />;\n${block}`;
  if (!config.templates?.[type.sys.id] || !heading) return block;
  const brief = [
    ...markupIn(shown, 'eyebrow', 'subtitle'),
    ...markupIn(
      shown.filter(({ field }) => endsIn(field.id, 'price')),
      'fact',
    ),
  ].join('\n');
  const media = prop('media', markupIn(shown, 'media').slice(0, 1));
  return `if (!lead && entry.sys.href) {
      return <Teaser href={entry.sys.href} title={${read(heading)}} ${media} ${brief ? `>\n${brief}\n</Teaser>` : '/>'};
    }
    ${block}`;
}

function bodyOf(subject: Subject, isPart: boolean): string {
  const { space, type } = subject;
  const label = buttonLabelOf(subject);
  if (label) {
    const targets = publicFields(space, type).filter((field) => isTarget(subject, field));
    const href = targets.map((field) => read(field) + (field.type === 'Link' ? '?.sys.href' : ''));
    return `return <Action href={${href.join(' ?? ')}} label={${read(label)}} />;`;
  }
  if (isSiteWide(space, type) || isSeoType(type))
    return '// The frame or the head of the page shows it.\nreturn null;';
  const picture = wrappedPicture(type);
  if (!picture) return blockOf(subject, isPart);
  const lines = type.fields.filter(
    ({ type: kind, omitted }) => /^(Symbol|Text)$/.test(kind) && !omitted,
  );
  const text = (name: string, field: Field | undefined): string =>
    field ? `${name}={${read(field)}}` : '';
  const look = hasWord(subjectOf(type), 'icon|logo') ? 'look="icon"' : '';
  return `return <Media file={${read(picture)}} ${text('alt', lines.find(isAltText))} ${text(
    'caption',
    lines.find(({ id }) => endsIn(id, 'caption')),
  )} eager={lead} ${look} />;`;
}

/** `isPart` says that the type is only ever shown inside another. */
export function viewOf(subject: Subject, isPart: boolean): View {
  const { type } = subject;
  const body = bodyOf(subject, isPart);
  const reads = (code: string, { id }: Field): boolean =>
    new RegExp(`(entry\\.|field=")${fieldName(id)}\\b`).test(code);
  const fields = type.fields.filter((field) => reads(body, field));
  const loaded = body
    .split('\n')
    .flatMap((line) => line.match(/<Linked .*?pages=\{data\}/g) ?? [])
    .join();
  const pageLinks = fields.filter((field) => reads(loaded, field));
  const props = ['entry', 'lead', 'locale', 'data', 'renderEntry'].filter((name) =>
    new RegExp(`([{(!]|, |&& )${name}[.,()} ]`).test(body.replace(/"(?:[^"\\]|\\.)*"/g, '""')),
  );
  const names = fields.map(({ id }) => quote(fieldName(id))).join(' | ') || 'never';
  const data = pageLinks.length > 0 ? ', unknown, PageSummary[] | undefined' : '';
  const imports = [
    data && "import type { PageSummary } from 'monomer/blocks';",
    importsFor(body, importable),
    "import type { ReactNode } from 'react';",
    props.length > 0 && "import type { BlockProps } from '../kit';",
    importsFor(body, parts),
  ];
  const source = `${imports.filter(Boolean).join('\n')}

    ${props.length > 0 ? `type Props = BlockProps<${quote(type.sys.id)}, ${names}${data}>;` : ''}

    export function View(${props.length > 0 ? `{ ${props.join(', ')} }: Props` : ''}): ReactNode {
      ${body}
    }`;
  return { source, fields, pageLinks };
}
