import { describe, expect, test } from 'vitest';
import { tokens } from '../support/backend';
import { addLibrary, codesOf, en, link, sharedBackend } from './support';

const cms = sharedBackend(addLibrary);
const asEditor = { token: tokens.preview };

async function read(query, options?) {
  const { data, errors } = await cms.graphql(query, {}, options);
  expect(errors).toBeUndefined();
  return data;
}

const idsOf = ({ items }) => items.map((item) => item?.sys.id ?? null);
const ids = 'items { sys { id } }';

describe('values', () => {
  test('every type of field answers, and dates are instants', async () => {
    const { book } = await read(`{ book(id: "acids") {
      title pages price released inPrint shop { lat lon } extra genres
      sys { id spaceId environmentId publishedVersion locale }
      contentfulMetadata { tags { id name } }
    } }`);
    expect(book).toEqual({
      title: 'Acids',
      pages: 120,
      price: 9.5,
      released: '2020-02-29T22:30:00.000Z',
      inPrint: true,
      shop: { lat: -23.55, lon: -46.63 },
      extra: { isbn: ['1', null], decoy: link('bento') },
      genres: ['science', 'history'],
      sys: {
        id: 'acids',
        spaceId: 'local',
        environmentId: 'master',
        publishedVersion: 1,
        locale: 'en-US',
      },
      contentfulMetadata: { tags: [{ id: 'classic', name: 'Classic' }] },
    });
  });

  test('an omitted field is not in the schema', async () => {
    expect(await cms.graphql('{ book(id: "acids") { secret } }')).toMatchObject({ status: 400 });
  });

  test('an id that is missing, or of another type, gives null', async () => {
    expect(await read('{ a: book(id: "none") { title } b: book(id: "ana") { title } }')).toEqual({
      a: null,
      b: null,
    });
  });

  test('an asset has its address, with the parameters of a transform', async () => {
    const { asset } = await read(`{ asset(id: "face") {
      url fileName contentType width height
      small: url(transform: { width: 10, resizeStrategy: FILL, resizeFocus: TOP_LEFT,
        format: JPG_PROGRESSIVE, quality: 50, cornerRadius: -1, backgroundColor: "rgb:ffffff" })
    } }`);
    expect(asset).toMatchObject({
      fileName: 'picture.png',
      contentType: 'image/png',
      width: 40,
      height: 20,
    });
    expect(asset.url).toMatch(new RegExp(`^${cms.origin}/local/face/[0-9a-f]{32}/picture.png$`));
    expect(asset.small).toBe(
      `${asset.url}?w=10&q=50&r=max&fit=fill&f=top_left&bg=rgb:ffffff&fm=jpg&fl=progressive`,
    );
    expect((await fetch(asset.small)).headers.get('content-type')).toBe('image/jpeg');
  });
});

describe('locales', () => {
  test('values follow the chain of fallbacks, and the locale passes down', async () => {
    const { book } = await read('{ book(id: "bases", locale: "gl") { title author { name } } }');
    expect(book).toEqual({ title: 'Bases', author: { name: 'Ana' } });
  });

  test("on a link the locale is the target's, and does not choose the link", async () => {
    const data = await read(`{
      a: book(id: "acids") { author(locale: "pt") { name } }
      b: book(id: "acids", locale: "pt") { author { name } title(locale: "en-US") }
    }`);
    expect(data).toEqual({
      a: { author: { name: 'Ana' } },
      b: { author: { name: 'Bento' }, title: 'Acids' },
    });
  });

  test('a filter ignores fallbacks, but reads a field that is not localized', async () => {
    const data = await read(`{
      a: bookCollection(locale: "pt", where: { title_in: ["Bases", "Ácidos"] }) { ${ids} }
      b: bookCollection(locale: "pt", where: { pages: 30 }) { ${ids} }
    }`);
    expect([idsOf(data.a), idsOf(data.b)]).toEqual([['acids'], ['bases']]);
  });

  test.each(['fr', '*'])('the unknown locale %s costs only its own path', async (code) => {
    const answer = await cms.graphql(`{ book(id: "acids") { pages title(locale: "${code}") } }`);
    expect(answer).toMatchObject({ status: 200, data: { book: { pages: 120, title: null } } });
    expect(codesOf(answer)).toEqual(['UNKNOWN_LOCALE']);
  });
});

describe('filters and order', () => {
  test.each([
    ['title: "Acids"', 'acids'],
    ['title_not: "Acids"', 'bases salts'],
    ['title_in: []', ''],
    ['title_not_in: ["Acids", "Salts"]', 'bases'],
    ['title_contains: "ASE"', 'bases'],
    ['summary_contains: "0% s"', 'acids'],
    ['summary_contains: "1%s"', ''],
    ['summary_not_contains: "sour"', 'bases salts'],
    [`summary: "100% sour. ${'Long. '.repeat(60)}"`, 'acids'],
    [`summary: "100% sour. ${'Long. '.repeat(61)}"`, ''],
    ['body_contains: "and lemons"', 'acids'],
    ['pages_exists: false', 'salts'],
    ['pages_not: 30', 'acids salts'],
    ['pages_gt: 30', 'acids'],
    ['pages_gte: 30, pages_lt: 120', 'bases'],
    ['pages_in: [30, 120]', 'acids bases'],
    ['price_lte: 9.5', 'acids'],
    ['released_lt: "2020-03-01T00:00:00Z"', 'acids'],
    ['released: "2020-03-01T01:00+01:00"', 'bases'],
    ['inPrint: false', 'bases'],
    ['extra_exists: true', 'acids'],
    ['genres_contains_all: ["science", "history"]', 'acids'],
    ['genres_contains_some: ["science", "art"]', 'acids bases'],
    ['genres_contains_none: ["history"]', 'bases salts'],
    ['shop_within_circle: { lat: -22.91, lon: -43.17, radius: 370 }', 'acids'],
    ['shop_within_circle: { lat: -22.91, lon: -43.17, radius: 350 }', ''],
    [
      'shop_within_rectangle: { topLeftLat: 42, topLeftLon: -10, bottomRightLat: 36, bottomRightLon: -6 }',
      'bases',
    ],
    ['author: { name: "Anna" }', 'acids bases'],
    ['author: { name: "Not yet" }', ''],
    ['author: { sys: { id_not: "ana" } }', ''],
    ['sys: { id_in: ["salts", "waxes", "ana"] }', 'salts'],
    ['sys: { publishedAt_gt: "2020-01-01", id_contains: "ASE" }', 'bases'],
    ['contentfulMetadata: { tags: { id_contains_some: ["classic"] } }', 'acids'],
    ['contentfulMetadata: { tags: { id_contains_some: ["review"] } }', ''],
    ['contentfulMetadata: { tags_exists: false }', 'bases salts'],
    ['OR: [{ pages: 30 }, { AND: [{ pages_gt: 30 }, { inPrint: true }] }]', 'acids bases'],
  ])('%s', async (where, expected) => {
    const data = await read(
      `{ list: bookCollection(where: { ${where} }, order: sys_id_ASC) { total ${ids} } }`,
    );
    expect(idsOf(data.list).join(' ')).toBe(expected);
    expect(data.list.total).toBe(data.list.items.length);
  });

  test('numbers are ordered as numbers, with missing values last, and pages count the whole', async () => {
    const data = await read(`{
      up: bookCollection(order: pages_ASC) { ${ids} }
      down: bookCollection(order: [pages_DESC], skip: 1, limit: 1) { total skip limit ${ids} }
      zero: bookCollection(limit: 0) { limit }
    }`);
    expect(idsOf(data.up)).toEqual(['bases', 'acids', 'salts']);
    expect(data.down).toEqual({ total: 3, skip: 1, limit: 1, items: [{ sys: { id: 'bases' } }] });
    expect(data.zero.limit).toBe(100);
  });

  test('assets are filtered by their file', async () => {
    const { asset } = await read('{ asset(id: "face") { url } }');
    const where = `{ url: "${asset.url}", width_gt: 39, contentType_contains: "image" }`;
    const { list } = await read(
      `{ list: assetCollection(where: ${where}, order: size_ASC) { ${ids} } }`,
    );
    expect(idsOf(list)).toEqual(['face']);
  });
});

describe('links', () => {
  test('an unpublished target is null in its place, with an error beside the data', async () => {
    const answer = await cms.graphql(`{ shelf(id: "top") { booksCollection { total ${ids} } } }`);
    expect(answer.status).toBe(200);
    expect(idsOf(answer.data.shelf.booksCollection)).toEqual(['salts', null, 'acids', 'bases']);
    expect(answer.errors).toMatchObject([
      {
        path: ['shelf', 'booksCollection', 'items', 1],
        extensions: {
          contentful: {
            code: 'UNRESOLVABLE_LINK',
            requestId: expect.any(String),
            details: {
              type: 'Shelf',
              field: 'books',
              linkType: 'Entry',
              linkId: 'waxes',
              linkingEntryId: 'top',
            },
          },
        },
      },
    ]);
  });

  test('lists take paging, filters and orders, and unions give each type', async () => {
    const { shelf } = await read(`{ shelf(id: "top") {
      paged: booksCollection(skip: 2, limit: 1) { ${ids} }
      sorted: booksCollection(where: { pages_exists: true }, order: pages_ASC) { total ${ids} }
      mixedCollection { items { __typename ... on Author { name } ... on Book { title } } }
      some: mixedCollection(where: { sys: { id: "bases" } }) { total }
      anything { __typename }
      photosCollection { ${ids} }
    } }`);
    expect(idsOf(shelf.paged)).toEqual(['acids']);
    expect(idsOf(shelf.sorted)).toEqual(['bases', 'acids']);
    expect(shelf.mixedCollection.items).toEqual([
      { __typename: 'Author', name: 'Anna' },
      { __typename: 'Book', title: 'Bases' },
    ]);
    expect(shelf).toMatchObject({ some: { total: 1 }, anything: { __typename: 'Author' } });
    expect(idsOf(shelf.photosCollection)).toEqual(['face']);
  });

  test('rich text lists each target once, by kind', async () => {
    const answer = await cms.graphql(`{ book(id: "acids") { body { json links {
      entries { block { sys { id } } inline { sys { id } } hyperlink { sys { id } } }
      assets { block { width } }
      resources { block { sys { urn } } }
    } } } }`);
    expect(answer.data.book.body.json.nodeType).toBe('document');
    expect(answer.data.book.body.links).toEqual({
      entries: {
        block: [{ sys: { id: 'bento' } }, null],
        inline: [],
        hyperlink: [{ sys: { id: 'ana' } }],
      },
      assets: { block: [{ width: 40 }] },
      resources: { block: [] },
    });
    expect(codesOf(answer)).toEqual(['UNRESOLVABLE_LINK']);
  });

  test('linkedFrom reads the default locale, unless it is given others', async () => {
    const data = await read(`{
      ana: author(id: "ana") { linkedFrom {
        bookCollection(order: pages_ASC) { ${ids} } entryCollection(limit: 1) { total } } }
      bento: author(id: "bento") {
        pt: linkedFrom(allowedLocales: ["pt"]) { entryCollection { ${ids} } }
        gl: linkedFrom(allowedLocales: ["gl"]) { entryCollection { total } }
      }
      asset(id: "face") { linkedFrom { authorCollection { ${ids} } } }
    }`);
    expect(idsOf(data.ana.linkedFrom.bookCollection)).toEqual(['bases', 'acids']);
    expect(data.ana.linkedFrom.entryCollection.total).toBe(3);
    expect(idsOf(data.bento.pt.entryCollection)).toEqual(['acids']);
    expect(data.bento.gl.entryCollection.total).toBe(0);
    expect(idsOf(data.asset.linkedFrom.authorCollection)).toEqual(['ana']);
  });

  test('a target of a type that the field lacks is null, with an error', async () => {
    await cms.draft('shelf', 'odd', { mixed: en([link('top'), link('ana')]) });
    const query =
      '{ shelf(id: "odd", preview: true) { mixedCollection { items { __typename } } } }';
    const answer = await cms.graphql(query, {}, asEditor);
    expect(answer.data.shelf.mixedCollection.items).toEqual([null, { __typename: 'Author' }]);
    expect(codesOf(answer)).toEqual(['UNEXPECTED_LINKED_CONTENT_TYPE']);
  });
});

describe('preview', () => {
  test('passes down to links, and shows changes that delivery does not', async () => {
    await cms.edit('salts', { pages: en(7) });
    const data = await read(
      `{ draft: book(id: "salts", preview: true) { pages author { name } }
         live: book(id: "salts") { pages } }`,
      asEditor,
    );
    expect(data).toEqual({
      draft: { pages: 7, author: { name: 'Not yet' } },
      live: { pages: null },
    });
  });

  test('leaves out what is archived', async () => {
    await cms.draft('author', 'old');
    await cms.management.entry.archive({ entryId: 'old' });
    expect(await read('{ author(id: "old", preview: true) { name } }', asEditor)).toEqual({
      author: null,
    });
  });

  test.each([
    'book(id: "waxes", preview: true) { title }',
    'entryCollection(preview: true) { total }',
    'book(id: "salts") { author(preview: true) { name } }',
    'shelf(id: "top") { booksCollection(preview: true) { items { title } } }',
    'author(id: "ana") { linkedFrom { entryCollection(preview: true) { total } } }',
  ])('is refused to the delivery token: %s', async (selection) => {
    const answer = await cms.graphql(`{ ${selection} }`);
    expect(answer).toMatchObject({ status: 401, data: undefined });
    expect(codesOf(answer)).toEqual(['ACCESS_TOKEN_INVALID']);
  });
});
