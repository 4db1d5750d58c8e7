import { afterAll, expect, test, vi } from 'vitest';
import { link } from '../../../../tests/support/editor';
import { hosted, startPublishing } from '../../../../tests/support/publishing';
import { refOf, statusOf } from '../data/entities';
import { ensureTag, tagIdsOf } from '../data/tags';
import { addToMenus } from '../menus/placing';
import { readMenu } from '../menus/read-menus';
import { checkRows } from '../redirects/check-rows';
import { saveRedirects } from '../redirects/save-redirects';
import { readAddresses } from '../redirects/site-addresses';
import { traceOf } from '../redirects/trace';
import { tagItems } from '../tags/tagging';
import { latestItems } from './each-item';
import { planMany, publishMany } from './publish-many';
import { withdrawMany } from './withdraw-many';
import { decide, survey } from './withdrawal-plan';

const site = await startPublishing();
vi.stubGlobal('location', { origin: 'https://site.invalid' });
afterAll(() => site.close().finally(() => vi.unstubAllGlobals()));
const { editor, live, latest } = site;
const ana = site.editorNamed('Ana', { releases: true, localePublishing: true, trash: true });
const { studio } = ana;
const titles = { done: 'Done', undone: 'Undone' };

test('a bulk publish skips what is invalid, and its undo keeps the drafts', async () => {
  const { page, one } = await site.twoBlocks();
  await ana.type(one, 'title', 'Edited');
  const block = await editor.draft('heroBanner', { variant: 'default banner', title: 'Fresh' });
  const fresh = await editor.draft('page', { title: 'New', slug: 'new', blocks: [link(block)] });
  const broken = await editor.draft('page', { title: 'Reserved', slug: 'studio' });
  const plan = await planMany([page, fresh, broken].map(refOf), studio);
  expect(plan.rows.map(({ skip }) => skip)).toEqual([undefined, undefined, 'problems']);
  const { undo } = await publishMany(plan, titles, studio);
  expect([await live(one), await live(block), await live(broken)]).toEqual([
    'Edited',
    'Fresh',
    undefined,
  ]);

  await undo!();
  expect([await live(one), await live(fresh)]).toEqual(['One', undefined]);
  expect((await latest(one)).fields?.title).toEqual({ 'pt-BR': 'Edited' });
  expect((await ana.review(fresh)).extras).toEqual([]);

  const stale = await planMany([page, fresh].map(refOf), studio);
  await site.editorNamed('Bia').type(one, 'title', 'Unseen');
  await expect(publishMany(stale, titles, studio)).rejects.toMatchObject({ status: 409 });
  expect(await live(fresh)).toBeUndefined();
});

test('a bulk delete leaves nothing broken, and its undo brings back what visitors had', async () => {
  const { page, one } = await site.twoBlocks();
  const [kept, heir] = [await site.twoBlocks(), await editor.page([])];
  await editor.publish('card', { title: 'Typed', buttonLink: page.path });
  await ana.type(one, 'title', 'Draft only');
  const found = await survey([page, one, kept.one].map(refOf), 'delete', studio);
  const skips = (rows) => rows.map(({ skip }) => skip);
  expect(skips(decide(found, { withUsed: false }, studio))).toEqual([
    'typedLinks',
    'inUse',
    'inUse',
  ]);
  const rows = decide(found, { withUsed: false, successor: refOf(heir) }, studio);
  expect(skips(rows)).toEqual([undefined, undefined, 'inUse']);

  const { undo, count } = await withdrawMany(found, rows, titles, studio);
  const endOf = async () =>
    (await traceOf(page.path, (await readAddresses(studio)).table, studio)).pageId;
  expect([count, await latest(one), await endOf()]).toEqual([2, undefined, heir.sys.id]);
  await undo!();
  expect([await live(one), await endOf()]).toEqual(['One', page.sys.id]);
  expect((await latest(one)).fields?.title).toEqual({ 'pt-BR': 'Draft only' });
});

test('with no releases, an archiving is undone by publishing again', async () => {
  const { studio: plain } = site.editorNamed('Caio', hosted);
  const card = await editor.publish('card', { title: 'Alone' });
  const found = await survey([refOf(card)], 'archive', plain);
  const { undo } = await withdrawMany(
    found,
    decide(found, { withUsed: false }, plain),
    titles,
    plain,
  );
  expect(statusOf(await latest(card))).toBe('archived');
  await undo!();
  expect(await live(card)).toBe('Alone');
});

test('tagging keeps hidden tags and a colleague’s typing, and publishes no draft', async () => {
  const [clean, edited] = [
    await editor.publish('card', { title: 'A' }),
    await editor.publish('card', { title: 'B' }),
  ];
  await studio.api('/tags/kept', { method: 'PUT', body: { name: 'Focus' } });
  await tagItems(await latestItems([refOf(clean)], studio), { add: ['kept'], remove: [] }, studio);
  const { id } = (await ensureTag(studio.api, 'Verão')).sys;
  expect((await ensureTag(studio.api, 'verao')).sys.id).toBe(id);
  const items = await latestItems([clean, edited].map(refOf), studio);
  await site.editorNamed('Bia').type(edited, 'title', 'Typed');
  const { undo } = await tagItems(items, { add: [id], remove: [] }, studio);
  const [first, second] = [await latest(clean), await latest(edited)];
  expect([tagIdsOf(first), statusOf(first)]).toEqual([['kept', id], 'published']);
  expect([tagIdsOf(second), second.fields?.title?.['pt-BR'], await live(edited)]).toEqual([
    [id],
    'Typed',
    'B',
  ]);
  await undo!();
  expect(tagIdsOf(await latest(clean))).toEqual(['kept']);
});

test('a page enters a menu without the menu’s other changes', async () => {
  const [page, first] = [
    await editor.page([]),
    await editor.publish('navigationItem', { name: 'First', url: '/' }),
  ];
  const top = await editor.publish('navigation', { key: 'top', items: [link(first)] });
  await site.editorNamed('Bia').type(top, 'items', []);
  const menu = await readMenu(studio.space.manifest.site.menus![0]!, refOf(page), studio);
  const wish = {
    labels: { 'pt-BR': 'Novo' },
    placements: [{ menu, spot: menu.spots[0] }],
    title: 'Menu',
  };
  const { undo } = await addToMenus(refOf(page), wish, studio);
  const [kept, added] = await live(top, 'items');
  expect([kept, await live({ sys: added.sys }, 'name')]).toEqual([link(first), 'Novo']);
  expect((await latest(top)).fields?.items?.['pt-BR']).toEqual([added]);
  await undo();
  expect(await live(top, 'items')).toEqual([link(first)]);
});

test('each row of an import has its own fate, and the import can be undone', async () => {
  const { path } = await editor.page([]);
  await editor.publish('redirect', { from: '/known', toUrl: 'https://example.org/' });
  const wanted = [
    ['https://old.example/one/', '/two'],
    ['/two', path],
    ['/known', path],
    ['/two', '/else'],
    [path, '/two'],
    ['/x', '/y'],
    ['/y', '/x'],
    ['/dead', '/nowhere'],
    ['/q?id=1', path],
    ['/js', 'javascript:alert(1)'],
  ].map(([from, to]) => ({ from, to }));
  const rows = await checkRows(wanted, await readAddresses(studio), studio);
  expect(rows.map(({ problem }) => problem?.flaw.name)).toEqual([
    undefined,
    undefined,
    undefined,
    'repeatedSource',
    'shadowedSource',
    'redirectLoop',
    'redirectLoop',
    'deadAddress',
    'badSource',
    'badAddress',
  ]);
  const changes = rows
    .filter(({ problem }) => !problem)
    .map(({ replaced, fields }) => ({ seen: replaced?.entity, fields }));
  const { undo } = await saveRedirects(changes, 'Import', studio);
  const stepsOf = async (from: string) =>
    (await traceOf(from, (await readAddresses(studio)).table, studio)).steps;
  expect([await stepsOf('/one?a=1'), await stepsOf('/known')]).toEqual([
    ['/one', '/two', path],
    ['/known', path],
  ]);
  await undo();
  expect([await stepsOf('/one'), await stepsOf('/known')]).toEqual([
    ['/one'],
    ['/known', 'https://example.org/'],
  ]);
});

test('undoing redirects leaves the one that a colleague has changed since', async () => {
  const fieldsOf = (from: string, host: string) => ({
    from: { 'pt-BR': from },
    toUrl: { 'pt-BR': `https://${host}/` },
  });
  const changes = ['/mine', '/shared'].map((from) => ({ fields: fieldsOf(from, 'a.example') }));
  const { undo } = await saveRedirects(changes, 'Add', studio);
  const stored = async (from: string) =>
    (await readAddresses(studio)).redirects.find((each) => each.from === from);
  const theirs = {
    seen: (await stored('/shared'))!.entity,
    fields: fieldsOf('/shared', 'b.example'),
  };
  await saveRedirects([theirs], 'Change', site.editorNamed('Bia').studio);

  await expect(undo()).rejects.toMatchObject({ status: 409 });
  expect(await stored('/mine')).toBeUndefined();
  expect(await stored('/shared')).toMatchObject({ to: 'https://b.example/', isLive: true });
});
