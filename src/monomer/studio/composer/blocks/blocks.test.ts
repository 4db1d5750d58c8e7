import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startStudio } from '../../../../../tests/support/composer';
import { link } from '../../../../../tests/support/editor';
import { sample } from '../../../../blocks/kit';
import { registry } from '../../../../blocks/registry';
import { html, picture, richText } from '../../../../blocks/sample-values';
import { ApiError, type Api } from '../../data/api';
import {
  contentTypeIdOf,
  entryRef,
  linkTo,
  refOf,
  refsIn,
  statusOf,
  type Ref,
} from '../../data/entities';
import { studioVariants } from '../../../engine/blocks/studio-variants';
import { isEntry } from '../../../engine/content/types';
import { standsAlone } from '../../store/parts';
import { loadTree } from '../../store/tree';
import { BlockList, blockListsOf } from './block-list';
import { datedToday } from './dated-today';
import { duplicateBlock } from './duplicate';
import { createSample, type SampleFile } from './sample-entries';

let site: Awaited<ReturnType<typeof startStudio>>;
let image: Ref;

beforeAll(async () => {
  site = await startStudio();
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');
  const asset = await site.editor.upload('dot.svg', 'image/svg+xml', svg);
  image = refOf(await site.editor.publishAsset(asset));
});
afterAll(() => site.close());

const variants = studioVariants(registry);
const isNeverMade = (value: unknown) =>
  isEntry(value) && standsAlone(value.sys.contentType, site.studio.space);
const valueOf = (ref: Ref, field: string) => site.studio.store.get(ref)!.fields[field]?.['pt-BR'];
const idsIn = (ref: Ref, field: string) => refsIn(valueOf(ref, field)).map(({ id }) => id);

describe('a sample', () => {
  it.each(variants)('of $id becomes drafts that can be published', async (variant) => {
    const { studio } = site;
    const block = await createSample(studio, variant, async () => image);
    const { items } = await loadTree(block, studio.store, studio.space);
    expect(studio.space.variantOf(items[0]!)?.id).toBe(variant.id);

    const filled = Object.entries(variant.sample)
      .filter(([name, value]) => !['sys', '__typename'].includes(name) && String(value) !== '')
      .filter(([, value]) => ![value].flat().some(isNeverMade));
    const made = items
      .slice(1)
      .filter(({ entity }) => standsAlone(contentTypeIdOf(entity), studio.space));
    expect(made.filter(({ entity }) => statusOf(entity) === 'draft')).toEqual([]);
    expect(Object.keys(items[0]!.fields)).toEqual(
      expect.arrayContaining(filled.map(([name]) => name)),
    );
    for (const item of items
      .filter((each) => each.kind === 'Entry' && !made.includes(each))
      .reverse()) {
      expect(statusOf(item.entity)).toBe('draft');
      await studio.store.perform(item, 'publish');
    }
    expect(statusOf(studio.store.get(block)!.entity)).toBe('published');
  });

  it('of an article is dated today', async () => {
    const variant = variants.find(({ id }) => id === 'news-article')!;
    const days = [new Date().toLocaleDateString('sv')];
    const block = await createSample(site.studio, variant, async () => image);
    days.push(new Date().toLocaleDateString('sv'));
    expect(days).toContain(String(valueOf(block, 'date')).slice(0, 10));
  });

  it('keeps the time and the length of an event that it moves to today', () => {
    const fields = {
      date: { 'pt-BR': '2020-02-28T09:00-03:00' },
      finalRegistration: { 'pt-BR': '2020-03-01' },
    };
    const moved = datedToday(
      { id: 'a', contentTypeId: 'mediaItem', fields },
      site.studio.space,
    ).fields;
    const [start, end] = [moved.date!['pt-BR'], moved.finalRegistration!['pt-BR']].map(String);
    expect(start).toMatch(/^20(?!20)\d\d-\d\d-\d\dT09:00-03:00$/);
    expect(Date.parse(end) - Date.parse(start.slice(0, 10))).toBe(2 * 86_400_000);
  });

  it('keeps order and markup, and asks for each file once', async () => {
    const images = [picture('droplets-forest-1')];
    const cards = ['Plain', 'With <em>markup</em>'].map((text) =>
      sample('card', { description: html(text), images }),
    );
    const variant = variants.find(({ type }) => type === 'cardContainer')!;
    const asked: SampleFile[] = [];
    const block = await createSample(
      site.studio,
      { ...variant, sample: sample('cardContainer', { cards }) },
      async (file) => (asked.push(file), image),
    );
    const made = refsIn(valueOf(block, 'cards'));
    expect(made.map((card) => valueOf(card, 'description'))).toEqual([
      'Plain',
      '<p>With <em>markup</em></p>',
    ]);
    expect(made.map((card) => idsIn(card, 'images'))).toEqual([[image.id], [image.id]]);
    expect(asked).toHaveLength(1);
  });

  it('links its rich text to the files that were made', async () => {
    const file = picture('droplets-forest-1');
    const text = richText('Before the picture');
    const embed = {
      nodeType: 'embedded-asset-block',
      content: [],
      data: { target: linkTo({ kind: 'Asset', id: file.sys.id }) },
    };
    const json = Object.assign({}, text.json, { content: [...text.json.content, embed] });
    const passage = sample('textBlock', {
      richText: { ...text, json, assets: { [file.sys.id]: file } },
    });
    const made = await createSample(
      site.studio,
      { ...variants[0]!, sample: passage },
      async () => image,
    );
    expect(idsIn(made, 'richText')).toEqual([image.id]);
  });

  it('leaves no entry behind when one of them is refused', async () => {
    const { studio, backend } = site;
    const count = async () => (await backend.management.entry.getMany({})).total;
    const before = await count();
    const api: Api = (path, options) =>
      options?.contentTypeId === 'cardContainer'
        ? Promise.reject(new ApiError(422, { message: 'Refused.' }))
        : studio.api(path, options);
    const variant = variants.find(({ type }) => type === 'cardContainer')!;
    await expect(createSample({ ...studio, api }, variant, async () => image)).rejects.toThrow(
      'Refused.',
    );
    expect(await count()).toBe(before);
  });
});

describe('a duplicate', () => {
  it('copies its own entries in every locale, and links to files, pages and shared entries', async () => {
    const { editor, studio } = site;
    const page = await editor.page([]);
    const title = { 'pt-BR': 'Próprio', es: 'Propio' };
    const own = await editor.publish('card', {
      title,
      icon: linkTo(image),
      internalLink: link(page),
    });
    const source = await editor.draft('mediaItem', { title: 'Under both cards' });
    const shared = await editor.draft('card', { title: 'Shared', sourceContent: link(source) });
    const beside = await editor.draft('card', { sourceContent: link(source) });
    await editor.draft('cardContainer', { cards: [link(shared)] });
    const cards = [own, shared, beside, own].map(link);
    const block = await editor.draft('cardContainer', {
      cards,
      anchorId: 'team',
      anchorLabel: 'Team',
    });

    const copy = await duplicateBlock(studio, refOf(block));
    const [ownCopy, sharedAgain, besideCopy, ownAgain] = refsIn(valueOf(copy, 'cards'));
    expect(Object.keys(studio.store.get(copy)!.fields)).toEqual(['cards']);
    expect(ownCopy!.id).not.toBe(own.sys.id);
    expect(ownAgain).toEqual(ownCopy);
    expect(studio.store.get(ownCopy!)!.fields).toEqual(own.fields);
    expect(statusOf(studio.store.get(ownCopy!)!.entity)).toBe('draft');
    expect(sharedAgain!.id).toBe(shared.sys.id);
    expect(idsIn(besideCopy!, 'sourceContent')).toEqual([source.sys.id]);
    expect(valueOf(refOf(block), 'cards')).toEqual(cards);
  });

  it('follows a circle of links once, and holds unsaved typing and dead links', async () => {
    const { editor, studio } = site;
    const block = await editor.draft('cardContainer', {});
    const card = await editor.draft('card', { sourceContent: link(block) });
    studio.store.adopt(block);
    const address = { ...refOf(block), locale: 'pt-BR' };
    studio.store.set({ ...address, field: 'cards' }, [link(card), linkTo(entryRef('gone'))]);
    studio.store.set({ ...address, field: 'title' }, 'Just typed');

    const copy = await duplicateBlock(studio, refOf(block));
    const [cardCopy, dead] = refsIn(valueOf(copy, 'cards'));
    expect(valueOf(copy, 'title')).toBe('Just typed');
    expect(idsIn(cardCopy!, 'sourceContent')).toEqual([copy.id]);
    expect(dead!.id).toBe('gone');
  });

  it('has no unique value of the original', async () => {
    const page = await site.editor.page([]);
    const copy = await duplicateBlock(site.studio, refOf(page));
    expect(valueOf(copy, 'title')).toBe(page.fields.title['pt-BR']);
    expect(valueOf(copy, 'slug')).toBeUndefined();
  });
});

describe('a list of blocks', () => {
  it('tells two uses of one block apart, and undoes each change in one step', async () => {
    const { editor, studio } = site;
    const blocks = ['a', 'b', 'a'].map((id) => linkTo(entryRef(id)));
    const page = studio.store.adopt(await editor.draft('page', { blocks }));
    const list = blockListsOf(studio, page, 'es')[0]!;
    const order = () => idsIn(page, 'blocks').join('');

    list.add(entryRef('c'), list.rows[0]!.key);
    expect(order()).toBe('acba');
    list.move(list.rows[3]!.key, 1);
    expect(order()).toBe('aacb');
    list.remove(list.rows[1]!.key);
    expect(order()).toBe('acb');
    for (const earlier of ['aacb', 'acba', 'aba']) {
      studio.store.undo();
      expect(order()).toBe(earlier);
    }
    await studio.store.saveAll();
  });

  it('keeps to the size and the types that its field allows', async () => {
    const { editor, studio } = site;
    const page = studio.store.adopt(await editor.draft('page', {}));
    const validations = [{ linkContentType: ['heroBanner'] }];
    const field = {
      id: 'blocks',
      name: 'Blocks',
      type: 'Array' as const,
      items: { type: 'Link' as const, validations },
      validations: [{ size: { max: 1 } }],
    };
    const list = new BlockList(studio, page, field, 'pt-BR');
    expect(new Set(list.variants.map(({ type }) => type))).toEqual(new Set(['heroBanner']));
    expect(list.isFull).toBe(false);
    list.add(entryRef('a'));
    expect(list.isFull).toBe(true);
    await studio.store.saveAll();
  });
});
