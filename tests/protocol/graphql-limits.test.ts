import { describe, expect, test } from 'vitest';
import { tokens } from '../support/backend';
import {
  addLibrary,
  addLibraryModel,
  codesOf,
  en,
  field,
  freshBackend,
  link,
  picture,
  sharedBackend,
} from './support';

const nodeTypes = [
  'embedded-entry-block',
  'embedded-entry-inline',
  'entry-hyperlink',
  'embedded-asset-block',
  'asset-hyperlink',
];

const cms = sharedBackend(async (editor) => {
  await addLibrary(editor);
  const nodes = Object.fromEntries(nodeTypes.map((type) => [type, [{ size: { max: 3 } }]]));
  await editor.addType('essay', [
    field('body', 'RichText', { validations: [{ nodes }] }),
    field('data', 'Object'),
    field('count', 'Integer'),
  ]);
  await editor.add('essay', 'large', {
    data: en({ text: 'a'.repeat(900_000) }),
    count: en(2 ** 40),
  });
});

describe('cost', () => {
  const blocks = 'body { links { entries { block { sys { id } } } assets { block { url } } } }';

  test.each([
    ['{ book(id: "acids") { title author { portrait { url } } } }', 3],
    ['{ bookCollection { items { title } } }', 100],
    ['{ bookCollection(limit: 0) { total } }', 100],
    ['{ bookCollection(limit: 20) { items { author { name } } } }', 40],
    ['{ shelf(id: "top") { authorsCollection(limit: 50) { items { portrait { url } } } } }', 21],
    [
      '{ shelf(id: "top") { anything { ... on Book { author { portrait { url } } } ... on Author { portrait { url } } } } }',
      4,
    ],
    [
      '{ book(id: "acids") { author { name } author { sys { id } } a: author @skip(if: true) { name } } }',
      2,
    ],
    [`{ bookCollection(limit: 10) { items { ${blocks} } } }`, 10_010],
    [`{ essayCollection(limit: 10) { items { ${blocks} } } }`, 70],
  ])('%s costs %i', async (query, cost) => {
    const { status, headers } = await cms.graphql(query);
    expect([status, headers.get('x-contentful-graphql-query-cost')]).toEqual([200, String(cost)]);
  });

  test('past the cap nothing runs, also where a variable sets the limit', async () => {
    const query = `query ($limit: Int) { shelfCollection(limit: $limit) { items { ...Shelf } } }
      fragment Shelf on Shelf {
        linkedFrom { entryCollection { total } }
        authorsCollection { items { portrait { url } } }
      }`;
    expect((await cms.graphql(query, { limit: 90 })).status).toBe(200);
    const { status, errors } = await cms.graphql(query, { limit: 100 });
    expect(status).toBe(400);
    expect(errors[0].extensions.contentful).toMatchObject({
      code: 'TOO_COMPLEX_QUERY',
      details: { cost: 12_100, maximumCost: 11_000 },
    });
  });
});

describe('refusals', () => {
  const count = '{ bookCollection { total } }';
  const nested = (depth) =>
    `${'{ pages_gt: 1, title_not: "a", OR: [{ inPrint: true }, '.repeat(depth)}{ title_not_in: ["a", "b"] }${'] }'.repeat(depth)}`;

  test.each([
    ['no token', count, { token: '' }, 401, 'ACCESS_TOKEN_MISSING'],
    ['the management token', count, { token: tokens.management }, 401, 'ACCESS_TOKEN_INVALID'],
    ['an unknown environment', count, { environment: 'none' }, 400, 'UNKNOWN_ENVIRONMENT'],
    ['no query', '', {}, 400, 'MISSING_QUERY'],
    ['bad syntax', '{ book(', {}, 400, 'INVALID_QUERY'],
    ['endless nesting', `{ book(id: ${'['.repeat(8000)}) }`, {}, 400, 'INVALID_QUERY'],
    ['a mutation', 'mutation { a }', {}, 400, 'INVALID_QUERY'],
    [
      'a missing variable',
      'query ($id: String!) { book(id: $id) { title } }',
      {},
      400,
      'INVALID_QUERY',
    ],
    [
      'a bad date',
      '{ bookCollection(where: { released: "May" }) { total } }',
      {},
      400,
      'INVALID_QUERY',
    ],
    [
      'a picture too wide',
      '{ asset(id: "face") { url(transform: { width: 4001 }) } }',
      {},
      400,
      'INVALID_QUERY',
    ],
    ['a limit of 1001', '{ bookCollection(limit: 1001) { total } }', {}, 400, 'INVALID_ARGUMENT'],
    [
      'a search for one letter',
      '{ bookCollection(where: { title_contains: "a" }) { total } }',
      {},
      400,
      'INVALID_ARGUMENT',
    ],
    [
      'a filter nested 9 deep',
      `{ bookCollection(where: ${nested(9)}) { total } }`,
      {},
      400,
      'INVALID_ARGUMENT',
    ],
    [
      '8 MB of data',
      `{ essay(id: "large") { ${[...'abcdefghi'].map((name) => `${name}: data`).join(' ')} } }`,
      {},
      400,
      'RESPONSE_TOO_BIG',
    ],
    [
      'an integer past 32 bits',
      '{ essay(id: "large") { count } }',
      {},
      200,
      'UNREPRESENTABLE_VALUE',
    ],
  ])('%s', async (_case, query, options, status, code) => {
    const answer = await cms.graphql(query, {}, options);
    expect([answer.status, codesOf(answer)]).toEqual([status, [code]]);
  });

  test('a filter nested 8 deep still runs', async () => {
    const { data } = await cms.graphql(
      `{ bookCollection(where: ${nested(8)}) { items { title } } }`,
    );
    expect(data.bookCollection.items).toHaveLength(2);
  });

  test('a request may have 8192 bytes, whitespace and variables included', async () => {
    const padding = 8192 - JSON.stringify({ query: count, variables: {} }).length;
    expect((await cms.graphql(count + ' '.repeat(padding))).status).toBe(200);
    const answer = await cms.graphql(count + ' '.repeat(padding), { a: 1 });
    expect([answer.status, codesOf(answer)]).toEqual([400, ['QUERY_TOO_BIG']]);
    expect(answer.errors[0].message).toMatch(/8192 bytes.*8197 bytes/);
  });

  test.each([
    ['COLLIDING_TYPE_NAMES', { my_note: [], myNote: [] }],
    ['COLLIDING_TYPE_NAMES', { note: [], noteCollection: [] }],
    ['COLLIDING_FIELD_NAMES', { note: ['first_name', 'firstName'] }],
    ['COLLIDING_FIELD_NAMES', { note: ['linkedFrom'] }],
  ])('%s for %j', async (code, types) => {
    const other = await freshBackend();
    for (const [id, names] of Object.entries(types))
      await other.addType(
        id,
        names.map((name) => field(name, 'Symbol')),
      );
    const answer = await other.graphql('{ __typename }');
    expect([answer.status, codesOf(answer)]).toEqual([422, [code]]);
  });
});

test('GET works too, and with no environment reads master', async () => {
  const query = new URLSearchParams({
    query: 'query ($id: String!) { book(id: $id) { title } }',
    variables: '{"id":"bases"}',
    access_token: tokens.delivery,
  });
  const response = await fetch(`${cms.origin}/content/v1/spaces/local?${query}`);
  expect(await response.json()).toEqual({ data: { book: { title: 'Bases' } } });
});

test('reserved and numeric type names gain a prefix', async () => {
  const other = await freshBackend();
  for (const id of ['location', '2col']) {
    await other.addType(id, [field('hero_title', 'Symbol'), field('constructor', 'Symbol')]);
    await other.add(id, id, { hero_title: en(id) });
  }
  const { data } = await other.graphql(`{
    contentTypeLocation(id: "location") { __typename heroTitle constructor }
    contentType2ColCollection { total }
  }`);
  expect(data).toEqual({
    contentTypeLocation: {
      __typename: 'ContentTypeLocation',
      heroTitle: 'location',
      constructor: null,
    },
    contentType2ColCollection: { total: 1 },
  });
});

test('links take as many SQL statements for 30 entries as for 5', async () => {
  let statements = 0;
  const other = await freshBackend({ onStatement: () => statements++, runsWorkers: false });
  await addLibraryModel(other);
  await other.addAsset('face', await picture(2, 2));
  for (let n = 0; n < 30; n++) {
    await other.add('author', `a${n}`, { portrait: en(link('face', 'Asset')) });
    await other.add('book', `b${n}`, { author: en(link(`a${n}`)), pages: en(n) });
    await other.add('shelf', `s${n}`, { books: en([link(`b${n}`)]) });
  }

  async function statementsFor(limit) {
    statements = 0;
    const { data } = await other.graphql(`{ shelfCollection(limit: ${limit}) { items {
      booksCollection(limit: 2, where: { pages_gte: 0 }) { items { author {
        portrait { url } linkedFrom { bookCollection(limit: 2) { items { pages } } }
      } } }
    } } }`);
    const authors = data.shelfCollection.items.map(
      (shelf) => shelf.booksCollection.items[0].author,
    );
    expect(authors.flatMap((author) => author.linkedFrom.bookCollection.items)).toHaveLength(limit);
    return statements;
  }
  const few = await statementsFor(5);
  expect(few).toBeGreaterThan(0);
  expect(await statementsFor(30)).toBe(few);
});
