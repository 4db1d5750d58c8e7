import { print } from 'graphql';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { model, type Types } from '../../codegen/generated/model';
import { queries } from '../../codegen/generated/queries';
import { BlockKit } from '../../src/monomer/engine/blocks/kit';
import { Registry } from '../../src/monomer/engine/blocks/registry';
import { readConnection } from '../../src/monomer/engine/connection';
import { Dependencies } from '../../src/monomer/engine/content/cache-tags';
import { ContentClient } from '../../src/monomer/engine/content/client';
import { ContentReader } from '../../src/monomer/engine/loading/reader';
import { log } from '../../src/monomer/engine/log';
import { loadPage } from '../../src/monomer/engine/page/load-page';
import { paragraph, richDocument } from '../../src/monomer/engine/rich-text/build';
import { RouteStore } from '../../src/monomer/engine/routing/route-store';
import config from '../../src/site.config';
import { link } from '../support/editor';
import { startEmptyQuimora } from '../support/quimora';

let quimora: Awaited<ReturnType<typeof startEmptyQuimora>>;

beforeAll(async () => {
  quimora = await startEmptyQuimora();
});
afterAll(() => quimora.close());

async function open(locale: Types['locale'] = 'pt-BR') {
  const { backend, relay } = quimora;
  const connection = readConnection({
    BACKEND_PORT: String(relay.port),
    CONTENTFUL_SPACE_ID: backend.connection.spaceId,
  });
  const source = {
    config,
    model,
    queries,
    connection,
    client: new ContentClient(connection, backend.tokens.delivery),
  };
  const { table } = await new RouteStore(source).current();
  relay.reset();
  return {
    source,
    table,
    reader: new ContentReader<Types>(source, table, locale, new Dependencies()),
  };
}

function watchWarnings() {
  const warn = vi.spyOn(log, 'warn');
  onTestFinished(() => warn.mockRestore());
  return () => JSON.stringify(warn.mock.calls);
}

const embed = (nodeType: string, target: Parameters<typeof link>[0]) =>
  ({ nodeType, data: { target: link(target) }, content: [] }) as never;

test('every generated query is accepted at its largest batch', async () => {
  const { source } = await open();
  for (const { batch, batchSize } of Object.values(queries.types)) {
    const reply = await source.client.query(batch, {
      ids: ['none'],
      limit: batchSize,
      locale: 'en',
    });
    expect(reply.data, print(batch)).toMatchObject({ batch: { items: [] } });
  }
});

test('an empty localised field has its default value, and an empty list is a list', async () => {
  const fields = {
    title: { 'pt-BR': 'Sabão', es: 'Jabón' },
    role: 'Química',
    buttonLink: '/contato',
  };
  const { sys } = await quimora.editor.publish('card', fields);
  expect(await (await open('es')).reader.byIds('card', [sys.id])).toEqual([
    {
      __typename: 'Card',
      sys: { id: sys.id, contentType: 'card', name: 'Jabón' },
      title: 'Jabón',
      role: 'Química',
      buttonLink: '/es/contato',
      images: [],
      labels: [],
    },
  ]);
});

test('two products that list each other both load, and the cycle is reported', async () => {
  const { editor } = quimora;
  const lineTo = async (product: Parameters<typeof link>[0]) => [
    link(await editor.publish('ingredientLine', { product: link(product) })),
  ];
  const oil = await editor.publish('product', { productType: 'Product', productName: 'Oil' });
  const cream = await editor.publish('product', {
    productType: 'Formulation',
    productName: 'Cream',
    ingredients: await lineTo(oil),
  });
  await editor.change(oil, { ingredients: await lineTo(cream) });

  const warnings = watchWarnings();
  const products = await (await open()).reader.byIds('product', [oil.sys.id, cream.sys.id]);
  const others = products.map(({ ingredients }) => ingredients[0]?.product);
  expect(others.map((other) => other?.productName)).toEqual(['Cream', 'Oil']);
  expect(others.map((other) => other?.ingredients[0]?.product)).toEqual([undefined, undefined]);
  expect(warnings()).toMatch(new RegExp(`${oil.sys.id}.*cycle`));
});

test('a container that embeds itself is cut, and its other embeds load', async () => {
  const { editor } = quimora;
  const passage = await editor.publish('textBlock', {});
  const container = await editor.publish('richTextContainer', {
    variant: 'plain text block',
    items: [link(passage)],
  });
  const [card, page] = [await editor.publish('card', { title: 'Inside' }), await editor.page([])];
  const blocks = [container, card].map((entry) => embed('embedded-entry-block', entry));
  await editor.change(passage, {
    richText: richDocument(...blocks, paragraph(embed('entry-hyperlink', page))),
  });

  const [loaded] = await (await open('en')).reader.byIds('richTextContainer', [container.sys.id]);
  expect(loaded?.items[0]?.richText?.entries).toEqual({
    [card.sys.id]: expect.objectContaining({ title: 'Inside' }),
    [page.sys.id]: {
      __typename: 'Page',
      sys: { id: page.sys.id, contentType: 'page', href: `/en${page.path}` },
    },
  });
});

test.runIf(process.env.FULL_TESTS)(
  'a long list is read to its end, in order, within the hosted limits',
  async () => {
    const cards = [];
    for (let index = 0; index < 330; index++)
      cards.push(await quimora.editor.publish('card', { title: `${index}` }));
    const { sys } = await quimora.editor.cardBlock('FAQ with search', cards.toReversed());

    const [faq] = await (await open()).reader.byIds('cardContainer', [sys.id]);
    expect(faq?.cards.map((card) => card.sys.name)).toEqual(
      cards.map((_, index) => `${329 - index}`),
    );
    expect(quimora.relay.operations.filter((name) => name === 'CardBatch')).toHaveLength(2);
  },
  180_000,
);

test("a loader's reads become the page's, and one that throws loses only its block", async () => {
  const { editor } = quimora;
  const { defineBlock, defineLoader, sample } = new BlockKit<Types>(model);
  const variant = { id: 'jobs', label: 'Jobs', fields: [], sample: sample('baseComponent', {}) };
  const block = defineBlock({
    type: 'baseComponent',
    view: () => null,
    variants: { 'Jobs section': variant },
  });
  const loader = defineLoader(block, async (entry, { content }) => {
    if (entry.title === 'Broken') throw new Error('broken');
    return (await content.all('job')).map(({ title }) => title);
  });
  const job = await editor.publish('job', { title: 'Chemist' });
  const jobList = (title: string) =>
    editor.publish('baseComponent', { variant: 'Jobs section', title });
  const [sound, broken] = [await jobList('Sound'), await jobList('Broken')];
  const page = await editor.page([sound, broken]);

  const { table, reader } = await open();
  const blockSet = { registry: new Registry({ blocks: [block] }), loaders: [loader] };
  const content = await loadPage(table.byId.get(page.sys.id)!, reader, blockSet);
  expect(Object.fromEntries(content!.results)).toEqual({
    [sound.sys.id]: { data: ['Chemist'] },
    [broken.sys.id]: { failed: true },
  });
  expect([...reader.dependencies.tags]).toEqual(
    expect.arrayContaining(['type:job', `entry:${job.sys.id}`]),
  );
  expect(reader.dependencies.isDegraded).toBe(true);
});

test('forty texts of 200 KB, more than one reply may hold, all load', async () => {
  const texts = [];
  for (let index = 0; index < 40; index++) {
    const richText = richDocument(`${index} ${'é'.repeat(100_000)}`);
    texts.push(await quimora.editor.publish('textBlock', { richText }));
  }
  const ids = texts.map(({ sys }) => sys.id);
  const loaded = await (await open()).reader.byIds('textBlock', ids);
  expect(loaded.map(({ sys }) => sys.id)).toEqual(ids);
});
