import { renderSample, type Entry } from 'monomer/blocks';
import { describe, expect, test } from 'vitest';
import { model } from '../../codegen/generated/model';
import spaceModel from '../../content-model/model.json';
import { renderToBody } from '../../tests/support/render';
import { isListKind, type FieldKind } from '../monomer/engine/content/model';
import {
  allowedContentTypes,
  contentTypeSchema,
  maxSize,
  type Field,
} from '../monomer/shared/content-type';
import { registry } from './registry';
import { html, pdf, picture, richText } from './sample-values';

const contentTypes = contentTypeSchema.array().parse(spaceModel.contentTypes);

/** Left out, since they would hide the block or choose another one. */
const placementFields = ['variant', 'visibleLocales'];
const pageTypes = ['page', 'homeContent'];
const deepestLink = 3;
const longestUncappedList = 30;

interface Content {
  /** How many items the block's own lists hold. Lists further down hold at most one. */
  listLength: (field: Field) => number;
  /** Whether fields that are no lists have a value. */
  isFilled: boolean;
}

const contents: Record<string, Content> = {
  'nothing at all': { listLength: () => 0, isFilled: false },
  'one empty item in each list': { listLength: () => 1, isFilled: false },
  'texts but no items': { listLength: () => 0, isFilled: true },
  'one overlong item in each list': { listLength: () => 1, isFilled: true },
  ...(process.env.FULL_TESTS && {
    'full lists of every allowed type': {
      listLength: (field) => maxSize(field.validations) ?? longestUncappedList,
      isFilled: true,
    },
  }),
};

const longText = '<blink>é😀'.padEnd(200, 'W');

function plainValue({ type, validations = [] }: Field, index: number) {
  const choices = validations.find((rule) => rule.in)?.in;
  if (choices) return choices[index % choices.length];
  if (type === 'Integer' || type === 'Number') return [0, -1, 1e9][index % 3];
  if (type === 'Boolean') return index % 2 === 0;
  if (type === 'Date') return ['2026-02-30', '2026-03-01'][index % 2];
  return type === 'Object' ? {} : longText;
}

let entriesMade = 0;

/** An entry as the loader would give it, made from the model's description of its type. */
function entryOf(type: string, content: Content, depth = 0, position = 0): Entry {
  const { typename, fields: kinds } = model[type]!;
  const sys = { id: `hostile-${++entriesMade}`, contentType: type };
  if (pageTypes.includes(type)) return { __typename: typename, sys: { ...sys, href: '/page' } };

  function valueOf(field: Field, kind: FieldKind, index: number) {
    if (kind === 'html') return { ...html('W'.repeat(5000)), text: longText };
    if (kind === 'url') return 'https://quimora.example/';
    if (kind === 'richText') return richText(longText);
    if (kind.startsWith('asset')) return index % 2 ? pdf(longText) : picture('leaves-sage-1');
    if (kind.startsWith('value')) return plainValue(field, index);
    const targets = allowedContentTypes(field);
    return entryOf(targets[index % targets.length] ?? 'card', content, depth + 1, index);
  }

  const { fields } = contentTypes.find((each) => each.sys.id === type)!;
  const values = Object.entries(kinds).flatMap(([name, kind]): [string, unknown][] => {
    const field = fields.find(({ id }) => id === name)!;
    const isLeftOut =
      placementFields.includes(name) || (depth === deepestLink && kind.startsWith('entr'));
    if (!isListKind(kind)) {
      return content.isFilled && !isLeftOut ? [[name, valueOf(field, kind, position)]] : [];
    }
    const length = isLeftOut ? 0 : Math.min(content.listLength(field), depth ? 1 : Infinity);
    return [[name, Array.from({ length }, (_, index) => valueOf(field, kind, position + index))]];
  });
  // A nested block must be one that the registry has, as a real one would be.
  const variant = depth > 0 && registry.variants.find(({ block }) => block.type === type)?.name;
  return { ...Object.fromEntries(values), ...(variant && { variant }), __typename: typename, sys };
}

describe.each(registry.variants)('$variant.id', (registered) => {
  test.each(Object.entries(contents))('renders %s', async (_, content) => {
    const variant = { ...registered.variant, sample: entryOf(registered.block.type, content) };
    const problems: unknown[] = [];
    const node = renderSample(
      { ...registered, variant },
      { registry, locale: 'pt-BR', failureNotice: null, report: (each) => problems.push(each) },
    );
    const body = await renderToBody(node);
    expect(problems).toEqual([]);
    expect(body.querySelector('blink')).toBeNull();
    expect(body.innerHTML.match(/.{0,40}(undefined|NaN|\[object Object])/)?.[0]).toBeUndefined();
  });
});

test.each([
  ['cardContainer', ' podcast cards with modal ', 'podcast-cards'],
  ['cardContainer', 'CHEMYCAST', 'podcast-cards'],
  ['baseComponent', 'Card Grid (Default) with pagination, search bar and filter', 'news-grid'],
  ['baseComponent', 'Card Grid (Variant 1) with pagination, search bar', 'recorded-events-grid'],
  ['baseComponent', 'card grid (variant 2) with pagination, search bar', 'webinar-grid'],
  ['baseComponent', 'Card Grid (Horizontal) with pagination and search bar', 'podcast-grid'],
  ['baseComponent', 'Card Grid (Big) with pagination and search bar', 'release-grid'],
])('a %s stored as "%s" is %s', (contentType, variant, id) => {
  const entry = { __typename: '', sys: { id: 'stored', contentType }, variant };
  expect(registry.match(entry)?.variant.id).toBe(id);
});
