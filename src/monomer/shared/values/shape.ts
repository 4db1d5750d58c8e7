// What a save checks: that each value is of its field's type. The rules wait for publishing.
import { contentLimits } from '../content-limits';
import type { ContentType, Field } from '../content-type';
import { parseDate } from './dates';
import { isRecord, listOf } from './json';
import { isResourceLink, linksIn, targetOfLink } from './links';
import { linkNodeTypes, targetOf } from './rich-text';
import type { FieldValues, Path, Problem } from './rules';

type Shape = Pick<Field, 'type' | 'linkType' | 'items'>;

const isWithin = (value: unknown, bound: number): boolean =>
  typeof value === 'number' && Math.abs(value) <= bound;

const shapes: Record<Field['type'], [expected: string, fits: (value: unknown) => boolean]> = {
  Symbol: ['a string', (value) => typeof value === 'string'],
  Text: ['a string', (value) => typeof value === 'string'],
  Integer: ['a whole number', Number.isSafeInteger],
  Number: ['a number', Number.isFinite],
  Boolean: ['true or false', (value) => typeof value === 'boolean'],
  Date: [
    'an ISO 8601 date',
    (value) => typeof value === 'string' && parseDate(value) !== undefined,
  ],
  Object: ['a JSON object or list', (value) => typeof value === 'object'],
  Location: [
    'a location with lat and lon',
    (value) => isRecord(value) && isWithin(value.lat, 90) && isWithin(value.lon, 180),
  ],
  RichText: ['a rich text document', (value) => isRecord(value) && value.nodeType === 'document'],
  Link: ['a link', (value) => targetOfLink(value) !== undefined],
  ResourceLink: ['a resource link', isResourceLink],
  Array: ['a list', Array.isArray],
};

const maxLengths: Partial<Record<Field['type'], number>> = {
  Symbol: contentLimits.symbolLength,
  Text: contentLimits.textLength,
};

function wrongType(path: Path, expected: string): Problem {
  return { name: 'type', path, details: `The value must be ${expected}.` };
}

export function valueProblems(shape: Shape, value: unknown, path: Path): Problem[] {
  const [expected, fits] = shapes[shape.type];
  if (!fits(value)) return [{ ...wrongType(path, expected), type: shape.type }];
  if (shape.type === 'Link' && targetOfLink(value)?.linkType !== shape.linkType) {
    return [wrongType(path, `a link to an ${shape.linkType}`)];
  }
  if (shape.type === 'RichText') return nodeProblems(value, path);
  const { items } = shape;
  if (shape.type === 'Array' && items) {
    return listOf(value).flatMap((item, index) => valueProblems(items, item, [...path, index]));
  }
  const max = maxLengths[shape.type] ?? Infinity;
  if (typeof value === 'string' && value.length > max && [...value].length > max) {
    return [{ name: 'size', path, max, details: `A ${shape.type} may have ${max} characters.` }];
  }
  return [];
}

const linkNodes = new Map<unknown, Shape>([
  ...Object.values(linkNodeTypes.entries).map(
    (node) => [node, { type: 'Link', linkType: 'Entry' }] as const,
  ),
  ...Object.values(linkNodeTypes.assets).map(
    (node) => [node, { type: 'Link', linkType: 'Asset' }] as const,
  ),
  ...Object.values(linkNodeTypes.resources).map(
    (node) => [node, { type: 'ResourceLink' }] as const,
  ),
]);

function nodeProblems(node: unknown, path: Path): Problem[] {
  if (!isRecord(node) || typeof node.nodeType !== 'string') {
    return [wrongType(path, 'a node with a nodeType')];
  }
  if (node.nodeType === 'text') {
    const isText = typeof node.value === 'string' && Array.isArray(node.marks);
    return isText ? [] : [wrongType(path, 'a text node with a value and a list of marks')];
  }
  if (!Array.isArray(node.content)) return [wrongType([...path, 'content'], 'a list of nodes')];
  const link = linkNodes.get(node.nodeType);
  return [
    ...(link ? valueProblems(link, targetOf(node), [...path, 'data', 'target']) : []),
    ...node.content.flatMap((child, index) => nodeProblems(child, [...path, 'content', index])),
  ];
}

/** A target that several locales of one field link to counts once. */
export function linkCountProblems(
  { fields }: { fields: FieldValues },
  type: ContentType,
): Problem[] {
  const counts = type.fields.map((field) => {
    const links = Object.values(fields[field.id] ?? {}).map((value) => linksIn(field, value));
    const distinct = new Set(links.flat().map(({ id }) => id)).size;
    return Math.max(distinct, ...links.map(({ length }) => length));
  });
  const count = counts.reduce((sum, each) => sum + each, 0);
  const max = contentLimits.linksPerEntry;
  if (count <= max) return [];
  const details = `An entry may have ${max} links, and this has ${count}.`;
  return [{ name: 'size', path: ['fields'], max, details }];
}
