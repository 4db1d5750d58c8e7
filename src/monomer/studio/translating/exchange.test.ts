import { JSDOM } from 'jsdom';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { link } from '../../../../tests/support/editor';
import { hosted, startPublishing } from '../../../../tests/support/publishing';
import { bold, hyperlink, paragraph, richDocument } from '../../engine/rich-text/build';
import { Rights } from '../../shared/accounts/roles';
import { duplicateBlock } from '../composer/blocks/duplicate';
import { refOf } from '../data/entities';
import { readable } from '../data/space';
import { outdatedBases } from '../forms/outdated-translations';
import { itemOf } from '../releases/data';
import { isSafe, reviewFile } from './incoming';
import { outgoingFiles } from './outgoing';
import { currentRows, readSiteGaps } from './site-gaps';
import { writeOf, writeTranslations } from './write-translations';
import { readXliff } from './xliff/read';
import { writeXliff } from './xliff/write';

let site: Awaited<ReturnType<typeof startPublishing>>;
let ana: ReturnType<typeof site.editorNamed>;

beforeAll(async () => {
  vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser);
  site = await startPublishing();
  ana = site.editorNamed('Ana');
});

afterAll(() => {
  vi.unstubAllGlobals();
  return site.close();
});

/** The file that a translator who only shouts would send back. */
async function sent(...entries) {
  const items = await Promise.all(entries.map(async (each) => itemOf(await site.latest(each))));
  const say = { place: () => 'Here', earlier: 'Earlier:', slug: 'Slug' };
  const [file] = outgoingFiles({ items }, ana.studio.space, { locale: 'es', isWhole: false, say });
  return writeXliff(file, '1.2').replace(/<source>(.*)<\/source>/g, (whole, inner) => {
    const shouted = inner.replace(/(^|>)[^<]+/g, (words) => words.toUpperCase());
    return `${whole}<target>${shouted}</target>`;
  });
}

const review = (file: string, studio = ana.studio) =>
  reviewFile(readXliff(new TextEncoder().encode(file)), studio);
const take = (arrivals) => writeTranslations(arrivals.filter(isSafe).map(writeOf), ana.studio);
const spanish = async (entry, field = 'title') => (await site.latest(entry)).fields[field].es;
const bases = async (entry) =>
  outdatedBases(readable(await site.latest(entry)), ana.studio.space).map(({ source }) => source);
const card = (title) => site.editor.draft('card', { title });
const text = (...words) =>
  richDocument(paragraph(words[0], hyperlink(words[1], '/a'), '.'), paragraph(bold(words[2])));

test('a file becomes drafts, changes nothing the second time, and is undone', async () => {
  const passage = await site.editor.draft('textBlock', { richText: text('Veja ', 'isto', 'Fim') });
  const stale = await card({ 'pt-BR': 'Velho', es: 'Viejo' });
  await ana.type(stale, 'title', 'Novo');
  const file = await sent(passage, stale);
  expect(file).toContain('Earlier: Viejo');

  const { undo } = await take(await review(file));
  expect(await spanish(passage, 'richText')).toEqual(text('VEJA ', 'ISTO', 'FIM'));
  expect([await spanish(stale), await bases(stale)]).toEqual(['NOVO', []]);
  expect((await review(file)).map(({ offer }) => offer.isThere)).toEqual([true, true]);

  await ana.type(passage, 'richText', richDocument('Mío'), 'es');
  expect((await writeTranslations(undo, ana.studio)).failures).toHaveLength(1);
  expect(await spanish(passage, 'richText')).toEqual(richDocument('Mío'));
  expect([await spanish(stale), await bases(stale)]).toEqual(['Viejo', ['Velho']]);
});

test.each([
  ['kept', (file) => file, richDocument('Outro')],
  ['lost', (file) => file.replace(/<header>.*<\/header>/, ''), text('Leia ', 'isto', 'Fim')],
])('a source that changed stays out of date, with its copy %s', async (_, tool, changed) => {
  const before = text('Veja ', 'isto', 'Fim');
  const [passage, title] = [
    await site.editor.draft('textBlock', { richText: before }),
    await card('Um'),
  ];
  const file = tool(await sent(passage, title));
  await ana.type(passage, 'richText', changed);
  await ana.type(title, 'title', 'Dois');

  const arrivals = await review(file);
  expect(arrivals.map(({ offer }) => offer.sentSource)).toEqual([before, 'Um']);
  await take(arrivals);
  expect(await spanish(passage, 'richText')).toEqual(text('VEJA ', 'ISTO', 'FIM'));
  expect([await bases(passage), await bases(title)]).toEqual([[before], ['Um']]);
});

test('each fault costs only its own unit', async () => {
  const passage = await site.editor.draft('textBlock', { richText: text('Veja ', 'isto', 'Fim') });
  const cards = await Promise.all(['Long', 'Gone', 'Raced', 'Late', 'Good'].map(card));
  const [, gone, raced, late, good] = cards;
  const file = (await sent(passage, ...cards))
    .replace(/<g[^>]*>ISTO<\/g>/, 'ISTO')
    .replace('LONG', 'x'.repeat(300));
  await site.editor.management.entry.delete({ entryId: gone.sys.id });
  await ana.type(raced, 'title', 'Mío', 'es');

  const arrivals = await review(file);
  expect(arrivals).toMatchObject([
    { faults: [{ name: 'code', fault: 'lost', code: 1, passage: 1 }] },
    { faults: [{ name: 'rule', cause: { name: 'size', max: 256 } }] },
    { faults: [{ name: 'deleted' }], excerpt: 'Gone' },
    { offer: { isOvertaken: true } },
    { faults: [] },
    { faults: [] },
  ]);
  await ana.type(late, 'title', 'Tarde', 'es');
  expect((await take(arrivals)).failures).toMatchObject([{ write: { id: late.sys.id } }]);
  expect(await Promise.all([raced, late, good].map((each) => spanish(each)))).toEqual([
    'Mío',
    'Tarde',
    'GOOD',
  ]);
  expect(await spanish(passage, 'richText')).toEqual(text('Veja ', 'isto', 'FIM'));
  expect(await bases(passage)).toHaveLength(1);
});

test('another language, another role and a copy of the source are not taken', async () => {
  const file = await sent(await card('INCI'), await card('Um'));
  expect((await review(file)).map(isSafe)).toEqual([false, true]);
  const rights = new Rights([{ role: 'translator', locales: ['en'] }]);
  expect((await review(file, { ...ana.studio, rights }))[1].faults).toEqual([{ name: 'notYours' }]);
  const german = file.replace('target-language="es"', 'target-language="de"');
  expect((await review(german))[1].faults).toEqual([{ name: 'language', tag: 'de' }]);
});

test('the copy of a block is as out of date as the block', async () => {
  const title = { 'pt-BR': 'Velho', es: 'Viejo' };
  const block = await site.editor.draft('heroBanner', { variant: 'default banner', title });
  await ana.type(block, 'title', 'Novo');
  const { id } = await duplicateBlock(ana.studio, refOf(block));
  expect(await bases({ sys: { id } })).toEqual(['Velho']);
});

test('a hosted space compares with the published version', async () => {
  const entry = await site.editor.publish('card', { title: { 'pt-BR': 'Velho', es: 'Viejo' } });
  await ana.type(entry, 'title', 'Novo');
  const { studio } = site.editorNamed('Bia', hosted);
  const withoutNotes = (key, value) => (key === 'translationBases' ? undefined : value);
  const api = async (...request) =>
    JSON.parse(JSON.stringify(await studio.api(...request)), withoutNotes);
  const rows = currentRows(await readSiteGaps({ ...studio, api }, () => {}), studio);
  expect(rows.filter(({ id }) => id === entry.sys.id)).toMatchObject([
    { locale: 'es', state: 'outdated' },
    { locale: 'en', state: 'missing' },
  ]);
});

test('a block is listed with its page, and not once that page is deleted', async () => {
  const inner = await site.editor.publish('card', { title: 'Dentro' });
  const block = await site.editor.draft('cardContainer', { title: 'Fora', cards: [link(inner)] });
  const page = await site.editor.draft('page', { title: 'Página', blocks: [link(block)] });
  const holders = async () =>
    currentRows(await readSiteGaps(ana.studio, () => {}), ana.studio)
      .filter(({ id, locale }) => locale === 'es' && [inner.sys.id, block.sys.id].includes(id))
      .map(({ holder }) => `${holder?.page.sys.id} ${holder?.trail.length}`);
  expect((await holders()).toSorted()).toEqual([`${page.sys.id} 1`, `${page.sys.id} 2`]);
  await site.editor.management.entry.delete({ entryId: page.sys.id });
  expect(await holders()).toEqual([]);
});

test('what is too much for one file goes in several, and all of it goes', async () => {
  const { sys } = await card('Um');
  const fields = { description: { 'pt-BR': Array(30).fill('Um.').join('\n\n') } };
  const items = Array.from({ length: 200 }, (_, at) =>
    itemOf({ sys: { ...sys, id: `c${at}` }, fields }),
  );
  const say = { place: () => 'Here', earlier: '', slug: '' };
  const files = outgoingFiles({ items }, ana.studio.space, { locale: 'es', isWhole: false, say });
  expect(files.map(({ units }) => units.length)).toEqual([4980, 1020]);
});
