// A new block's view, with a component for each type that it holds.
import { typeName } from '../../../src/monomer/shared/graphql-names';
import { kebab, spoken } from '../names';
import { importsFor } from '../source-imports';
import type { NewBlock } from './request';
import { headingIn, type Shape, type ShownField } from './shape';

const quote = JSON.stringify;

const importable = {
  'monomer/blocks': ['editTags'],
  'monomer/ui': ['ButtonLink', 'lookClass', 'Picture', 'Prose', 'Section', 'Text', 'titleTag'],
};

function partName({ type }: Shape): string {
  return `${typeName(type)}Item`;
}

function nestedShapes({ fields }: Shape): Shape[] {
  return fields.flatMap(({ shape }) => (shape ? [...nestedShapes(shape), shape] : []));
}

function needsLocale({ fields }: Shape): boolean {
  return fields.some(
    ({ kind, shape }) => /^(number|integer|date)$/.test(kind) || (shape && needsLocale(shape)),
  );
}

function listOf(value: string, className: string, item: string): string {
  return `{${value}.length > 0 && (<ul className={styles.${className}}>
    {${value}.map((item, index) => (<li key={index}>${item}</li>))}
  </ul>)}`;
}

function markupOf(field: ShownField, isNested: boolean): string {
  const { id, isList, shape, label } = field;
  const [value, own] = [`entry.${id}`, `of={entry} field="${id}"`];
  const tags = (name = id): string => `{...editTags(entry, ${quote(name)})}`;
  const picture = (image: string): string =>
    `<Picture image={${image}} sizes="(min-width: 900px) ${isNested || isList ? 30 : 50}vw, 90vw" className={styles.picture} edit={editTags(entry, ${quote(id)})} />`;
  if (shape) {
    const part = (entry: string): string =>
      `<${partName(shape)} entry={${entry}} ${needsLocale(shape) ? 'locale={locale}' : ''} />`;
    return isList ? listOf(value, 'items', part('item')) : `{${value} && ${part(value)}}`;
  }
  if (isList)
    return field.kind === 'picture'
      ? listOf(value, 'items', picture('item'))
      : listOf(value, 'points', '{item}');
  switch (field.kind) {
    case 'richText':
      return `<Prose ${own} ${isNested ? '' : 'look="lead" renderEntry={renderEntry}'} />`;
    case 'html':
      return `<Prose ${own} />`;
    case 'number':
    case 'integer':
      return `{${value} !== undefined && <p className={lookClass('title')} ${tags()}>{${value}.toLocaleString(locale)}</p>}`;
    case 'date':
      return `{${value} && <time dateTime={${value}} className={lookClass('note')} ${tags()}>
        {new Date(${value}.slice(0, 10)).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' })}
      </time>}`;
    case 'boolean':
      return `{${value} && <p className={styles.badge}>${spoken(id)}</p>}`;
    case 'choice':
      return `<Text ${own} look="eyebrow" />`;
    case 'picture':
      return `{${value} && ${picture(value)}}`;
    case 'link':
    case 'address':
      return `<ButtonLink href={${value}${field.kind === 'link' ? '?.sys.href' : ''}} className={styles.button} ${tags(label)}>{entry.${label}}</ButtonLink>`;
    default:
      return `<Text ${own} look="${isNested ? 'note' : 'lead'}" />`;
  }
}

function linesOf(shape: Shape, isNested: boolean): string {
  const heading = headingIn(shape);
  const style = isNested ? 'as="h3" look="heading"' : 'as={titleTag(lead)} look="title"';
  return shape.fields
    .filter(({ id }) => !shape.fields.some(({ label }) => label === id))
    .map((field) =>
      field === heading
        ? `<Text of={entry} field="${field.id}" ${style} />`
        : markupOf(field, isNested),
    )
    .join('\n');
}

function partSource(shape: Shape): string {
  const entry = `entry: ${typeName(shape.type)}Entry`;
  const props = needsLocale(shape)
    ? `{ entry, locale }: { ${entry}; locale: Locale }`
    : `{ entry }: { ${entry} }`;
  // So that the style sheet can tell them apart.
  const marks = shape.fields
    .filter(({ kind, isList }) => /^(boolean|choice)$/.test(kind) && !isList)
    .map(({ id }) => `data-${kebab(id)}={entry.${id}}`);
  return `function ${partName(shape)}(${props}): ReactNode {
    return (<div className={styles.item} ${marks.join(' ')}>\n${linesOf(shape, true)}\n</div>);
  }`;
}

/** Holds when the block has nothing to show. */
function emptiness({ fields }: Shape): string {
  return fields
    .filter(({ id }) => !fields.some(({ label }) => label === id))
    .map(({ id, kind, isList }) => {
      if (isList) return `entry.${id}.length === 0`;
      return /^(number|integer)$/.test(kind) ? `entry.${id} === undefined` : `!entry.${id}`;
    })
    .join(' && ');
}

export function viewSource({ id, type, shape }: NewBlock, name: string): string {
  const parts = [...new Map(nestedShapes(shape).map((each) => [each.type, each])).values()];
  const lines = linesOf(shape, false);
  const props = ['entry', 'lead', 'locale', 'renderEntry'].filter((each) =>
    new RegExp(`[{(]${each}[.,)}]`).test(lines),
  );
  const empty = emptiness(shape);
  const body = `${parts.map(partSource).join('\n\n')}

    type Props = BlockProps<${quote(type)}, ${shape.fields.map((field) => quote(field.id)).join(' | ') || 'never'}>;

    export function ${name}(${props.length > 0 ? `{ ${props.join(', ')} }` : '_props'}: Props): ReactNode {
      ${empty ? `if (${empty}) return null;` : ''}
      return (<Section className={styles.layout}>\n${lines || '{null}'}\n</Section>);
    }`;
  const types = [
    'BlockProps',
    ...(parts.some(needsLocale) ? ['Locale'] : []),
    ...parts.map((part) => `${typeName(part.type)}Entry`),
  ];
  return `${importsFor(body, importable)}
    import type { ReactNode } from 'react';
    import type { ${types.sort().join(', ')} } from '../kit';
    import styles from './${id}.module.css';

    ${body}`;
}
