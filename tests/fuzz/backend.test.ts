// Whatever is sent, the backend answers or refuses with a reason. It never fails.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ContentService } from '../../src/monomer/backend/content/service';
import { importFile } from '../../src/monomer/backend/content/transfer/import';
import { hyperlink, paragraph, richDocument } from '../../src/monomer/engine/rich-text/build';
import { UserError } from '../../src/monomer/shared/user-error';
import { searchKeys, startTestBackend, type TestBackend } from '../support/backend';
import { awkwardText, babble, damaged, runs } from './support';

const link = (linkType: string, id: string) => ({ sys: { type: 'Link', linkType, id } });
const values = {
  Symbol: 'Oil',
  Integer: 3,
  Boolean: true,
  Date: '2026-01-02',
  Location: { lat: 1, lon: 2 },
  RichText: richDocument(paragraph(hyperlink('More', '/more'))),
};
const published = { publishedVersion: 1, version: 2 };
const soundExport = {
  locales: [{ code: 'en-US', name: 'English', default: true, fallbackCode: null }],
  tags: [{ sys: { id: 'new' }, name: 'New' }],
  contentTypes: [
    {
      sys: { id: 'note', ...published },
      name: 'Note',
      displayField: 'symbol',
      fields: [
        ...Object.keys(values).map((type) => ({ id: type.toLowerCase(), name: type, type })),
        { id: 'next', name: 'Next', type: 'Link', linkType: 'Entry' },
        {
          id: 'words',
          name: 'Words',
          type: 'Array',
          items: { type: 'Symbol', validations: [{ regexp: { pattern: '^a' } }] },
          validations: [{ size: { max: 3 } }],
        },
      ],
    },
  ],
  entries: [
    {
      sys: { id: 'first', contentType: link('ContentType', 'note'), ...published },
      metadata: { tags: [link('Tag', 'new')] },
      fields: Object.fromEntries(
        Object.entries({ ...values, next: link('Entry', 'first'), words: ['a'] }).map(
          ([id, value]) => [id.toLowerCase(), { 'en-US': value }],
        ),
      ),
    },
  ],
  assets: [
    {
      sys: { id: 'photo', ...published },
      fields: {
        file: { 'en-US': { url: '//cms.example/a.png', fileName: 'a', contentType: 'image/png' } },
      },
    },
  ],
};

let backend: TestBackend;
let service: ContentService;

async function importInto(environment: string, content: unknown) {
  const file = path.join(backend.dataDir, 'export.json');
  await writeFile(file, JSON.stringify(content));
  return importFile(service, file, { environment });
}

async function expectAnswered(address: string, request: RequestInit = {}) {
  const response = await fetch(backend.origin + address, {
    ...request,
    headers: {
      authorization: `Bearer ${backend.tokens.management}`,
      'x-algolia-application-id': searchKeys.appId,
      'x-algolia-api-key': searchKeys.adminKey,
      ...request.headers,
    },
  });
  const reply = await response.json();
  expect(response.status, JSON.stringify(reply)).toBeLessThan(500);
  if (!response.ok) expect(reply.message).toMatch(/\w/);
  return response.ok;
}

const post = (body: unknown) => ({ method: 'POST', body: JSON.stringify(body) });

beforeAll(async () => {
  backend = await startTestBackend();
  service = await ContentService.open({ dataDir: backend.dataDir, spaceId: 'local' });
  await importInto('master', soundExport);
});
afterAll(() => service.close().then(backend.close));

test('any query string of the Management API', async () => {
  const field = fc.constantFrom(
    ...Object.keys(soundExport.entries[0]!.fields).map((id) => `fields.${id}`),
    ...['fields.next.sys.id', 'fields.next.fields.symbol', 'fields.file.url', 'metadata.tags'],
    ...['sys.id', 'sys.version', 'sys.updatedAt', 'sys.constructor', 'fields.symbol.en-US'],
  );
  const operator = fc.constantFrom(
    ...['', '[ne]', '[in]', '[nin]', '[all]', '[exists]', '[match]', '[within]', '[gt]', '[lte]'],
    '[constructor]',
  );
  const name = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(field, operator).map((parts) => parts.join('')) },
    fc.constantFrom('order', 'select', 'skip', 'limit', 'query', 'locale', 'links_to_entry'),
    awkwardText,
  );
  const value = fc.oneof(awkwardText, field, babble('1', ',', '-', '.', 'true', '2026-01-02', '"'));
  const list = fc.constantFrom('entries?content_type=note', 'entries?content_type=note', 'assets?');
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(list, fc.array(fc.tuple(name, value), { maxLength: 2 }), async (at, pairs) => {
      accepted += Number(await expectAnswered(`/spaces/local/${at}&${new URLSearchParams(pairs)}`));
    }),
    runs(200),
  );
  expect(accepted).toBeGreaterThan(50);
});

test('any search, with any filters', async () => {
  const settings = { attributesForFaceting: ['colour'] };
  await expectAnswered('/1/indexes/fuzz/settings', { ...post(settings), method: 'PUT' });
  await expectAnswered('/1/indexes/fuzz', post({ name: 'Red oil', colour: 'red', size: 1 }));
  const filters = babble(
    'colour',
    'size',
    ':',
    'red',
    '1',
    ' TO ',
    ' AND ',
    ' OR ',
    'NOT ',
    ...'()"<=',
  );
  const sound = {
    query: 'oil',
    filters: 'size > 0',
    facetFilters: [['colour:red'], 'colour:-blue'],
    numericFilters: ['size<=2'],
    facets: ['colour'],
    attributesToRetrieve: ['name'],
    page: 0,
    hitsPerPage: 5,
  };
  expect(await expectAnswered('/1/indexes/fuzz/query', post(sound))).toBe(true);
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.record({ filters }), damaged(sound)), async (query) => {
      await expectAnswered('/1/indexes/fuzz/query', post(query));
    }),
    runs(150),
  );
});

test('any entry is saved or refused', () =>
  fc.assert(
    fc.asyncProperty(damaged(soundExport.entries[0]!), async (entry) => {
      const headers = { 'x-contentful-content-type': 'note' };
      await expectAnswered('/spaces/local/entries', { ...post(entry), headers });
    }),
    runs(80),
  ));

test('any export is imported and can be read, or is refused and leaves nothing', () =>
  fc.assert(
    fc.asyncProperty(damaged(soundExport), async (content) => {
      const environment = '/spaces/local/environments/fuzz';
      const refusal = await importInto('fuzz', content).then(
        () => undefined,
        (error: unknown) => error,
      );
      expect(await expectAnswered(`${environment}/entries`)).toBe(!refusal);
      if (refusal instanceof UserError) return;
      if (refusal) throw refusal;
      const query =
        '{ entryCollection { items { sys { id } } } assetCollection { items { url } } }';
      const { status } = await backend.graphql(query, {}, { environment: 'fuzz' });
      await backend.management.environment.delete({ environmentId: 'fuzz' });
      expect(status).toBeLessThan(500);
    }),
    runs(40),
  ));
