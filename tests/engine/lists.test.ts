import { afterAll, beforeAll, expect, test } from 'vitest';
import { model, type Types } from '../../codegen/generated/model';
import { queries } from '../../codegen/generated/queries';
import { BlockKit } from '../../src/monomer/engine/blocks/kit';
import { Registry } from '../../src/monomer/engine/blocks/registry';
import { Dependencies } from '../../src/monomer/engine/content/cache-tags';
import { ContentClient } from '../../src/monomer/engine/content/client';
import { ContentReader } from '../../src/monomer/engine/loading/reader';
import { FurtherPages } from '../../src/monomer/engine/page/further-pages';
import { numberedPageAt } from '../../src/monomer/engine/routing/numbered-pages';
import { RouteStore } from '../../src/monomer/engine/routing/route-store';
import config from '../../src/site.config';
import { link } from '../support/editor';
import { startEmptyQuimora } from '../support/quimora';

let quimora: Awaited<ReturnType<typeof startEmptyQuimora>>;

beforeAll(async () => {
  quimora = await startEmptyQuimora();
});
afterAll(() => quimora.close());

async function open(locale: Types['locale'] = 'pt-BR', isPreview = false) {
  const { connection, tokens } = quimora.backend;
  const client = new ContentClient(connection, tokens.delivery);
  const published = { config, model, queries, connection, client };
  const { table } = await new RouteStore(published).current();
  const drafts = { ...published, client: new ContentClient(connection, tokens.preview, true) };
  const readerFor = (code: string, dependencies: Dependencies) =>
    new ContentReader<Types>(isPreview ? drafts : published, table, code as never, dependencies);
  return { table, readerFor, reader: readerFor(locale, new Dependencies()) };
}

const news = (author: string, title: unknown, fields = {}) =>
  quimora.editor.publish('textMedia', { variant: 'News', author, title, ...fields });
const titles = (entries: { title?: string }[]) => entries.map(({ title }) => title);

test('a query goes by the values that a locale shows, in its alphabet', async () => {
  await news('fallback', { 'pt-BR': 'Zinco', es: 'Ácido' });
  await news('fallback', 'Bórax 10');
  await news('fallback', 'bórax 9');
  await news('fallback', 'Bórax 1', { visibleLocales: ['pt-BR'] });
  const { reader } = await open('es');
  const find = async (title?: object | string) =>
    titles(
      await reader.find('textMedia', { where: { author: 'fallback', title }, order: ['title'] }),
    );

  expect(await find()).toEqual(['Ácido', 'bórax 9', 'Bórax 10']);
  expect(await find({ contains: 'BORAX' })).toEqual(['bórax 9', 'Bórax 10']);
  expect(await find('Bórax 10')).toEqual(['Bórax 10']);
  expect(await find('Zinco')).toEqual([]);
  expect(await find({ in: [] })).toEqual([]);
  expect(reader.dependencies.tags).toContain('type:textMedia');
});

test('dates are instants, empty values come last both ways, and ties go oldest first', async () => {
  await news('dates', 'undated');
  await news('dates', 'late', { date: '2027-03-01T23:00-03:00' });
  await news('dates', 'tie 1', { date: '2027-03-02' });
  await news('dates', 'tie 2', { date: '2027-03-02T00:00Z' });
  const { reader } = await open();
  const where = { author: 'dates' };
  const find = async (query: object) => titles(await reader.find('textMedia', { where, ...query }));

  expect(await find({ order: ['date'] })).toEqual(['tie 1', 'tie 2', 'late', 'undated']);
  expect(await find({ order: ['-date'] })).toEqual(['late', 'tie 1', 'tie 2', 'undated']);
  expect(await find({ order: ['-date'], skip: 1, limit: 2 })).toEqual(['tie 1', 'tie 2']);
  const OR = [{ date: { gt: new Date('2027-03-02') } }, { date: { exists: false } }];
  expect(await find({ where: { ...where, OR } })).toEqual(['undated', 'late']);
  await expect(find({ where: { date: 'soon' } })).rejects.toThrow('compare date with soon');
  await expect(find({ limit: -1 })).rejects.toThrow('limit must be a whole number');
});

test('a link is found at the end of a long list, while its target is published', async () => {
  const labels = [];
  for (let index = 0; index < 12; index++)
    labels.push(await quimora.editor.publish('taxonomyTerm', { kind: 'label' }));
  await news('links', 'many', { labels: labels.map(link) });
  await news('links', 'one', { labels: [link(labels[0]!)] });
  const last = labels.at(-1)!;
  const query = { where: { labels: { has: last.sys.id } } };

  const { reader } = await open();
  expect(await reader.findIds('textMedia', query)).toHaveLength(1);
  expect(reader.dependencies.tags).toContain(`entry:${last.sys.id}`);
  await quimora.editor.unpublish(last);
  expect(await reader.find('textMedia', query)).toEqual([]);
});

test('a preview lists a draft as the newest, and no query reaches a protected field', async () => {
  await quimora.editor.draft('textMedia', { author: 'drafts', title: 'draft' });
  await news('drafts', 'live');
  const query = { where: { author: 'drafts' }, order: ['-sys.firstPublishedAt'] } as const;
  const [preview, { reader }] = [await open('en', true), await open('en')];
  expect(titles(await preview.reader.find('textMedia', query))).toEqual(['draft', 'live']);
  expect(titles(await reader.find('textMedia', query))).toEqual(['live']);
  await expect(reader.find('mediaItem', { order: ['webinarUrl' as never] })).rejects.toThrow(
    'cannot read the field webinarUrl',
  );
});

test('a paged list has the pages that its items fill, in each language', async () => {
  const { editor } = quimora;
  const { defineBlock, defineLoader, sample } = new BlockKit<Types>(model);
  const variant = { id: 'list', label: 'List', fields: [], sample: sample('baseComponent', {}) };
  const variants = { 'Jobs section': variant };
  const block = defineBlock({ type: 'baseComponent', view: () => null, variants });
  const loader = defineLoader(block, async ({ title }, { paged }) => {
    if (title === 'Broken') throw new Error('broken');
    return paged('textMedia', { where: { author: 'paged' }, order: ['title'], perPage: 2 });
  });
  for (const title of 'abcd') await news('paged', title);
  await news('paged', 'e', { visibleLocales: ['pt-BR', 'es'] });
  const list = await editor.publish('baseComponent', { variant: 'Jobs section' });
  const failing = await editor.publish('baseComponent', {
    variant: 'Jobs section',
    title: 'Broken',
  });
  const [blog, plain, broken] = [
    await editor.page([list]),
    await editor.page([]),
    await editor.page([failing]),
  ];
  await editor.page([], { slug: `${blog.path.slice(1)}/page/9` });
  await editor.publish('redirect', { from: '/former', to: link(blog) });

  const { table, readerFor } = await open();
  const blockSet = { registry: new Registry({ blocks: [block] }), loaders: [loader] };
  const further = new FurtherPages(table, blockSet, readerFor, new Dependencies());
  const at = (path: string) => numberedPageAt(path, table)!;

  const third = await further.load(at(`${blog.path}/page/3`));
  expect(third!.results.get(list.sys.id)).toMatchObject({
    data: { items: [{ title: 'e' }], total: 5, page: 3, pageCount: 3, href: blog.path },
  });
  expect([...third!.route.paths.values()]).toEqual([
    `${blog.path}/page/3`,
    `/es${blog.path}/page/3`,
  ]);
  for (const path of [`${blog.path}/page/4`, `/en${blog.path}/page/3`, `${plain.path}/page/1`]) {
    expect([await further.has(at(path)), await further.load(at(path))]).toEqual([false, undefined]);
  }
  await expect(further.has(at(`${broken.path}/page/2`))).rejects.toThrow('could not be loaded');

  expect(at(`${blog.path}/page/1`).path).toBe(blog.path);
  expect(at('/former/page/2').path).toBe(`${blog.path}/page/2`);
  for (const end of ['page/9', 'page/0', 'page/02', 'page/2/page/2', 'p/2', 'page/1234567']) {
    expect(at(`${blog.path}/${end}`), end).toBeUndefined();
  }
});
