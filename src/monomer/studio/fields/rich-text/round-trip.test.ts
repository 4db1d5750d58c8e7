import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { getSchema } from '@tiptap/core';
import { Node } from '@tiptap/pm/model';
import { Transform } from '@tiptap/pm/transform';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allowedIn } from './allowed';
import { extensionsFor } from './extensions';
import { fromDocument } from './from-document';
import { toDocument } from './to-document';

const text = (value, marks = [], data = {}) => ({ nodeType: 'text', value, marks, data });
const node = (nodeType, content = [], data = {}) => ({ nodeType, data, content });
const paragraph = (value) => node('paragraph', [text(value)]);
const target = (linkType) => ({ target: { sys: { type: 'Link', linkType, id: 'other' } } });

const everything = allowedIn({});
const narrow = allowedIn({
  validations: [{ enabledNodeTypes: ['heading-2'] }, { enabledMarks: ['bold'] }],
});
const schemas = new Map();

function open(document, allowed = everything) {
  if (!schemas.has(allowed)) schemas.set(allowed, getSchema(extensionsFor(allowed)));
  const doc = fromDocument(document, schemas.get(allowed), allowed);
  doc.check();
  return doc;
}

/** Saves a copy, as if every node had been edited. */
const rebuilt = (doc, previous) =>
  toDocument(Node.fromJSON(doc.type.schema, doc.toJSON()), previous);

/** What a document says, however its text is split into runs and its marks are ordered. */
function meaning({ content, ...rest }) {
  if (content) return [{ ...rest, content: content.flatMap(meaning) }];
  const marks = rest.marks.map((mark) => JSON.stringify(mark)).sort();
  return [...rest.value].map((character) => ({ character, marks, data: rest.data }));
}

const data = fc.constantFrom({}, {}, { note: 'kept', nested: { list: [1, null] } });
const marks = fc.shuffledSubarray([
  ...everything.marks.map((type) => ({ type })),
  { type: 'highlight', colour: 'lime' },
]);
const words = fc.string({ unit: fc.constantFrom('a', 'é', ' ', '\n', '<', '🧪'), maxLength: 5 });
const texts = fc.tuple(words, marks, data).map((parts) => text(...parts));
const some = (child) => fc.array(child, { maxLength: 3 });
const element = (types, child, own = data) =>
  fc.tuple(fc.constantFrom(...types), some(child), own).map((parts) => node(...parts));
const inline = fc.oneof(
  texts,
  element(['hyperlink'], texts, fc.constant({ uri: '/a', title: 'A' })),
  element(['entry-hyperlink', 'mention'], texts, fc.constant(target('Entry'))),
  fc.constant(node('embedded-entry-inline', [], target('Entry'))),
);
// Two equal links that touch are one link, so words stand between them.
const line = element(['paragraph', 'heading-1', 'heading-2'], inline).map((block) => ({
  ...block,
  content: block.content.flatMap((child) => [child, text('.')]),
}));
const { block } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 2 },
    line,
    fc.constantFrom(node('hr'), node('embedded-asset-block', [], target('Asset'))),
    element(['blockquote', 'callout', 'list-item'], tie('block')),
    element(['ordered-list', 'unordered-list'], element(['list-item'], tie('block'))),
    element(
      ['table'],
      element(
        ['table-row'],
        element(['table-cell', 'table-header-cell'], line, fc.constantFrom({}, { colspan: 2 })),
      ),
    ),
  ),
}));
const documents = fc
  .tuple(some(block), data)
  .map(([blocks, own]) => node('document', [paragraph('First'), ...blocks], own));
const seeded = { seed: 3, numRuns: 200 };

describe.each([
  ['every node', everything],
  ['few nodes', narrow],
])('with %s enabled', (_, allowed) => {
  test('an edit leaves every other block exactly as it was', () => {
    const property = fc.property(documents, (document) => {
      const doc = open(document, allowed);
      const edited = new Transform(doc).insert(6, doc.type.schema.text('!')).doc;
      const content = document.content.with(0, paragraph('First!'));
      expect(toDocument(edited, document)).toStrictEqual({ ...document, content });
    });
    fc.assert(property, seeded);
  });

  test('edited blocks keep their text, marks, data and unknown nodes', () => {
    const property = fc.property(documents, (document) => {
      expect(meaning(rebuilt(open(document, allowed), document))).toEqual(meaning(document));
    });
    fc.assert(property, seeded);
  });
});

test('known nodes are editable, and only the others are kept whole', () => {
  const list = node('unordered-list', [node('list-item', [paragraph('One')])]);
  const document = node('document', [node('heading-2', [text('A\nB')]), list, node('callout')]);
  expect(open(document).toString()).toBe(
    'doc(heading("A", hardBreak, "B"), bulletList(listItem(paragraph("One"))), keptBlock)',
  );
  expect(open(document, narrow).toString()).toBe(
    'doc(heading("A", hardBreak, "B"), keptBlock, keptBlock)',
  );
});

test('a link has a text on both sides', () => {
  const link = node('hyperlink', [text('a'), text('b', [{ type: 'bold' }])], { uri: '/a' });
  const saved = rebuilt(open(node('document', [node('paragraph', [link])])), undefined);
  expect(saved).toEqual(node('document', [node('paragraph', [text(''), link, text('')])]));
});

test.each([undefined, node('document'), node('document', [paragraph('')])])(
  '%j has no value',
  (value) => {
    expect(toDocument(open(value), value)).toBeUndefined();
  },
);

const folder = path.resolve(import.meta.dirname, '../../../../../shared/data/contentful');

test.skipIf(!existsSync(folder))('every rich text value of the real exports survives', () => {
  const values = ['marketing', 'multi-brand', 'blog'].flatMap((name) => {
    const space = JSON.parse(readFileSync(path.join(folder, `${name}.export.json`), 'utf8'));
    return space.entries.flatMap(({ sys, fields }) =>
      space.contentTypes
        .find((type) => type.sys.id === sys.contentType.sys.id)
        .fields.filter(({ type }) => type === 'RichText')
        .flatMap((field) =>
          Object.values(fields[field.id] ?? {}).map((value) => [value, allowedIn(field)]),
        ),
    );
  });
  expect(values.length).toBeGreaterThan(20);
  for (const [value, allowed] of values) {
    const doc = open(value, allowed);
    const added = doc.type.schema.node('paragraph', null, doc.type.schema.text('Added'));
    const edited = new Transform(doc).insert(0, added).doc;
    const expected = { ...value, content: [paragraph('Added'), ...value.content] };
    expect(toDocument(edited, value)).toStrictEqual(expected);
    expect(meaning(rebuilt(edited, value))).toEqual(meaning(expected));
  }
});
