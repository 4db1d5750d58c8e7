import { afterAll, expect, it } from 'vitest';
import { startPublishing } from '../../../../tests/support/publishing';
import { createSample } from '../composer/blocks/sample-entries';
import { refOf, refsIn, type Ref } from '../data/entities';
import { valueText } from '../fields/value-text';
import { missingTranslations } from '../forms/missing-translations';
import { partsOf } from '../store/parts';
import { loadTree } from '../store/tree';
import { findProblems } from './problems';

const site = await startPublishing();
afterAll(() => site.close());
const { editor } = site;
const { studio, type, review } = site.editorNamed('Ana');
const { store, space } = studio;
const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');
const image = refOf(
  await editor.publishAsset(await editor.upload('dot.svg', 'image/svg+xml', svg)),
);

const add = (id: string) =>
  createSample(
    studio,
    space.manifest.variants.find((each) => each.id === id)!,
    async () => image,
  );
const linked = (ref: Ref, field: string) => refsIn(store.get(ref)!.fields[field]);

async function sampleFields(ref: Ref) {
  await loadTree(ref, store, space);
  const problems = await findProblems(store.get(ref)!, studio);
  return problems
    .filter(({ cause }) => cause.name === 'sampleText')
    .map(({ address }) => address.field);
}

it('a product carousel and a news article create no product or term', async () => {
  expect(linked(await add('product-carousel'), 'cards')).toEqual([]);
  const product = await editor.publish('product', { productType: 'Product', productName: 'Gum' });
  await editor.draft('product', { productType: 'Product', productName: 'Unborn' });
  await editor.publish('taxonomyTerm', { name: 'Pesquisa' });
  expect(linked(await add('product-carousel'), 'cards')).toEqual([refOf(product)]);
  expect(linked(await add('news-article'), 'labels')).toEqual([]);

  const count = async (content_type: string) =>
    (await editor.management.entry.getMany({ query: { content_type } })).total;
  expect([await count('product'), await count('taxonomyTerm')]).toEqual([2, 1]);
});

it('sample text stops a publish until it is overwritten', async () => {
  const block = await add('testimonial-slider');
  const [card] = linked(block, 'cards');
  expect(await sampleFields(card!)).toEqual(['title', 'description', 'author', 'role']);
  const { entity } = store.get(card!)!;
  expect((await review(await editor.page([{ sys: block }]))).problems).toContainEqual(
    expect.objectContaining({
      address: { ...card, field: 'title', locale: 'pt-BR' },
      cause: { name: 'sampleText' },
    }),
  );
  for (const field of ['title', 'author', 'role']) await type(entity, field, 'Ours');
  expect(await sampleFields(card!)).toEqual(['description']);
  await type(entity, 'description', 'Ours');
  expect(await sampleFields(card!)).toEqual([]);
});

it('sample text is nothing to translate until it is overwritten', async () => {
  const [card] = linked(await add('testimonial-slider'), 'cards');
  const missing = () =>
    missingTranslations([store.get(card!)!], space, 'es').map(({ field }) => field);
  expect(missing()).toEqual([]);
  await type(store.get(card!)!.entity, 'title', 'Ours');
  expect(missing()).toEqual(['title']);
});

it('one paragraph of a sample is found in rich text', async () => {
  const [passage] = linked(await add('text-plain'), 'items');
  const { entity, fields } = store.get(passage!)!;
  const document = Object(fields.richText!['pt-BR']);
  await type(entity, 'richText', { ...document, content: document.content.slice(0, 1) });
  expect(await sampleFields(passage!)).toContain('richText');
});

it("a short text of an editor's own, and one that is live already, stop nothing", async () => {
  const own = await editor.draft('card', {});
  await type(own, 'title', 'Emulsifiers');
  expect(await sampleFields(refOf(own))).toEqual([]);

  const old = await editor.publish('card', { title: 'A lotion rescued in nine days' });
  await type(old, 'rating', 3);
  expect(await sampleFields(refOf(old))).toEqual([]);
});

it('every sample that has a sentence is stopped', async () => {
  const passed = [];
  for (const { id } of space.manifest.variants) {
    const block = await add(id);
    const { parts } = partsOf(store.get(block)!, (ref) => store.get(ref), space);
    const problems = await Promise.all(parts.map((part) => findProblems(part, studio)));
    const isStopped = problems.flat().some(({ cause }) => cause.name === 'sampleText');
    const texts = parts.flatMap(({ fields: { variant, ...others } }) =>
      Object.values(others).map((value) => valueText(value?.['pt-BR'])),
    );
    if (!isStopped && texts.some((text) => /\S \S+ \S/.test(text))) passed.push([id, texts]);
  }
  expect(passed).toEqual([]);
});
