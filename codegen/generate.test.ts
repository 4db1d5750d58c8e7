import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { SiteConfig } from '../src/monomer/engine/site-config';
import type { ContentType, Field } from '../src/monomer/shared/content-type';
import { monomer, tempFolder } from '../tests/support/programs';
import { generate } from './generate';
import { graphqlConfig } from './graphql-config';

const field = (id: string, type: Field['type'], more = {}): Field => ({
  id,
  name: id,
  type,
  ...more,
});
const list = (id: string) => field(id, 'Array', { items: { type: 'Link', linkType: 'Entry' } });
const type = (id: string, ...fields: Field[]): ContentType => ({ sys: { id }, name: id, fields });

async function generated(
  types: ContentType[],
  overrides: Partial<SiteConfig> = {},
  islandQueries = {},
) {
  const site: SiteConfig = {
    name: 'Test',
    locales: [{ code: 'en', name: 'English', prefix: '' }],
    routes: { page: { slugField: 'slug', blockFields: ['blocks'], title: ['slug'] } },
    ...overrides,
  };
  const contentTypes = [type('page', field('slug', 'Symbol'), list('blocks')), ...types];
  const graphql = graphqlConfig({
    schema: 's.graphql',
    operations: 'o.graphql',
    output: 'documents.ts',
  });
  const files = await generate({ contentTypes, site, graphql, islandQueries });
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, text.replace(/\s+/g, ' ')]),
  );
}

test('two blocks may give one field name different types', async () => {
  const files = await generated([
    type('a', field('description', 'Text')),
    type('b', field('description', 'RichText')),
  ]);
  expect(files['documents.ts']).toMatch(
    /type AFragment = (?:(?!export).)*description: string \| null/,
  );
  expect(files['documents.ts']).toMatch(
    /type BFragment = (?:(?!export).)*description: { json: unknown } \| null/,
  );
  expect(files['model.ts']).toContain(`blockType: 'a' | 'b'`);
});

test('a protected field is in no query', async () => {
  const types = [type('webinar', field('title', 'Symbol'), field('privateUrl', 'Symbol'))];
  expect((await generated(types))['o.graphql']).toContain('privateUrl');
  const files = await generated(types, { protectedFields: ['webinar.privateUrl'] });
  expect(files['o.graphql']).not.toContain('privateUrl');
});

test('a query over the hosted size fails, and names the block', async () => {
  const lists = Array.from({ length: 50 }, (_, index) => list(`aListWithQuiteALongName${index}`));
  await expect(generated([type('mosaic', ...lists)])).rejects.toThrow(
    /The query for mosaic is \d+ bytes/,
  );
});

test('a misspelt name in the site config fails', async () => {
  await expect(generated([], { protectedFields: ['page.secrt'] })).rejects.toThrow(
    'lacks: page.secrt',
  );
});

test.runIf(process.env.FULL_TESTS)(
  '--check fails on a new migration until codegen has run',
  async () => {
    const cwd = tempFolder();
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    cpSync('migrations', path.join(cwd, 'migrations'), { recursive: true });
    for (const name of ['src', 'codegen.ts', 'package.json'])
      symlinkSync(path.resolve(name), path.join(cwd, name));
    if (process.env.FULL_TESTS) {
      expect((await monomer(['codegen'], {}, { cwd })).status).toBe(0);
      expect((await monomer(['codegen', '--check'], {}, { cwd })).status).toBe(0);
    } else {
      // `npm test` checks these files itself.
      for (const name of [
        'codegen/generated',
        'content-model/model.json',
        'content-model/schema.graphql',
      ])
        cpSync(name, path.join(cwd, name), { recursive: true });
    }

    const source = `export default (migration) => { migration.editContentType('job').deleteField('city'); };`;
    writeFileSync(path.join(cwd, 'migrations/9000-no-city.ts'), source);
    expect(await monomer(['codegen', '--check'], {}, { cwd })).toEqual({
      status: 1,
      output: expect.stringMatching(/^Out of date: content-model\/model.json, .*documents.ts/),
    });
  },
  180_000,
);

test("an island's query gets a hook, unless it could reach a protected field", async () => {
  const types = [type('a', field('title', 'Symbol'), field('secret', 'Symbol'))];
  const withQuery = (text: string) =>
    generated(types, { protectedFields: ['a.secret'] }, { 'a.graphql': `query Titles${text}` });
  expect((await withQuery('{ aCollection { items { title } } }'))['island-hooks.ts']).toContain(
    'function useTitlesQuery(',
  );
  for (const [text, cause] of [
    ['{ aCollection { items { hidden: secret } } }', 'secret is a protected field'],
    ['($where: AFilter) { aCollection(where: $where) { total } }', '$where is a whole filter'],
    ['{ aCollection { items { gone } } }', 'Cannot query field "gone"'],
  ] as const) {
    await expect(withQuery(text)).rejects.toThrow(`a.graphql: ${cause}`);
  }
});
