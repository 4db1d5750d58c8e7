import { afterAll, describe, expect, it } from 'vitest';
import { freshSlug, link } from '../../../../tests/support/editor';
import { hosted, inDays, startPublishing } from '../../../../tests/support/publishing';
import { keyOf, refOf, type Entity } from '../data/entities';
import { failuresOf } from './failures';
import { changedSince, isWaiting, schedulesOf } from './schedule';
import { cancelSchedules, schedulePlan, scheduleUnpublish } from './scheduling';

const site = await startPublishing();
afterAll(() => site.close());
const { editor, live, latest, twoBlocks, passTime } = site;
const [ana, bia] = [site.editorNamed('Ana'), site.editorNamed('Bia')];
/** Makes one action for each entry, as every schedule once was. */
const plain = site.editorNamed('Caio', hosted);

const shownOn = (entry: Entity, { studio } = ana) => schedulesOf(studio, refOf(entry));
const timesOn = async (entry: Entity, who = ana) =>
  (await shownOn(entry, who)).map(({ action }) => action.scheduledFor.datetime);
const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');

describe.each([
  ['frozen', ana, ana],
  ['stored earlier', plain, ana],
  ['on a hosted space', plain, plain],
])('a schedule that is %s', (_, maker, user) => {
  it('is settled by publishing now, so later typing stays a draft', async () => {
    const { page, one } = await twoBlocks();
    await maker.type(one, 'title', 'Scheduled');
    await maker.schedule(page);
    expect((await user.publish(page)).scheduled).toBe('all');
    await user.type(one, 'title', 'Typed later');
    expect(await site.actions()).toEqual([]);
    expect([await live(one), await shownOn(page, user)]).toEqual(['Scheduled', []]);
  });

  it('is replaced by a new one', async () => {
    const { page, one } = await twoBlocks();
    await maker.type(one, 'title', 'Scheduled');
    await maker.schedule(page);
    const later = inDays(2);
    await user.schedule(page, later);
    expect(await timesOn(page, user)).toEqual([later.toISOString()]);
    const times = (await site.actions()).map(({ scheduledFor }) => scheduledFor.datetime);
    expect(new Set(times)).toEqual(new Set([later.toISOString()]));
    await passTime();
    expect(await live(one)).toBe('Scheduled');
  });

  it('is cancelled whole, also for a block that has left the page', async () => {
    const { page, one, two } = await twoBlocks();
    await maker.type(one, 'title', 'Scheduled');
    await maker.schedule(page);
    await user.type(page, 'blocks', [link(two)]);
    await cancelSchedules(await shownOn(page, user), user.studio);
    expect([await site.actions(), await live(one)]).toEqual([[], 'One']);
  });

  it('stands while a typo elsewhere on the page is published', async () => {
    const { page, one, two } = await twoBlocks();
    await maker.type(one, 'title', 'Tomorrow');
    await maker.schedule(page);
    await user.type(two, 'subtitle', 'Typo');
    expect((await user.publish(page)).scheduled).toBe('apart');
    expect([await live(one), await live(two, 'subtitle')]).toEqual(['One', 'Typo']);
    await passTime();
    expect([await live(one), await live(two, 'subtitle')]).toEqual(['Tomorrow', 'Typo']);
  });

  it('still sends a shared block after the other page has cancelled', async () => {
    const { page, one } = await twoBlocks();
    const other = await editor.page([one]);
    await maker.type(one, 'title', 'Shared');
    const time = inDays(1);
    await maker.schedule(page, time);
    await maker.schedule(other, time);
    await cancelSchedules(await shownOn(page, user), user.studio);
    expect([await timesOn(page, user), await timesOn(other, user)]).toEqual([
      [],
      [time.toISOString()],
    ]);
    await passTime();
    expect(await live(one)).toBe('Shared');
  });

  it('is not made of what was typed after its review', async () => {
    const { page, one } = await twoBlocks();
    await maker.type(one, 'title', 'Seen');
    const plan = await maker.review(page, { isLater: true });
    await bia.type(one, 'title', 'Unseen');
    await expect(schedulePlan(plan, inDays(1), maker.studio)).rejects.toMatchObject({
      status: 409,
    });
    expect(await site.actions()).toEqual([]);
  });
});

describe('a frozen schedule', () => {
  it('sends the picture and the block that it had, and says that the draft differs', async () => {
    const [first, second] = [
      await editor.upload('a.svg', 'image/svg+xml', svg),
      await editor.upload('b.svg', 'image/svg+xml', svg),
    ];
    const slide = await editor.draft('bannerSlide', { title: 'Slide', image: link(first) });
    const block = await editor.draft('heroBanner', {
      variant: 'default banner',
      slides: [link(slide)],
    });
    const page = await editor.draft('page', {
      slug: freshSlug('new'),
      title: 'New',
      blocks: [link(block)],
    });
    await ana.schedule(page);
    const [schedule] = await shownOn(page);
    const since = () => changedSince(schedule!, refOf(page), ana.studio).map(({ id }) => id);
    expect(since()).toEqual([]);

    await ana.type(slide, 'image', link(second));
    expect(since()).toEqual([slide.sys.id]);
    const other = await editor.draft('heroBanner', { variant: 'default banner', title: 'Other' });
    await ana.type(page, 'blocks', [link(other)]);
    expect((await ana.review(page)).scheduled).toBe('mixed');
    await passTime();
    expect([await live(page, 'blocks'), await live(slide, 'image')]).toEqual([
      [link(block)],
      link(first),
    ]);
    expect([await live(first), await live(second)]).toEqual(['a.svg', undefined]);
    expect((await latest(page)).fields?.blocks).toEqual({ 'pt-BR': [link(other)] });
  });

  it('stands while a typo in the same entry is published, and the draft keeps both', async () => {
    const { page, one, two } = await twoBlocks();
    const fresh = await editor.draft('heroBanner', { variant: 'default banner', title: 'Fresh' });
    await ana.type(one, 'title', 'Tomorrow');
    await ana.type(page, 'blocks', [one, fresh, two].map(link));
    await ana.schedule(page);
    await bia.type(one, 'subtitle', 'Typo');
    await bia.type(page, 'blocks', [one, fresh].map(link));

    const { steps } = await bia.publish(page);
    expect(
      steps.map(({ differences }) => differences?.map(({ address }) => address.field)),
    ).toEqual([['subtitle'], ['blocks']]);
    const seen = async () => [
      await live(one),
      await live(one, 'subtitle'),
      await live(page, 'blocks'),
      await live(fresh),
    ];
    expect(await seen()).toEqual(['One', 'Typo', [link(one)], undefined]);
    expect((await latest(one)).fields).toMatchObject({
      title: { 'pt-BR': 'Tomorrow' },
      subtitle: { 'pt-BR': 'Typo' },
    });
    const [schedule] = await shownOn(page);
    expect(changedSince(schedule!, refOf(page), ana.studio)).toEqual([]);

    await passTime();
    expect(await seen()).toEqual(['Tomorrow', 'Typo', [link(one), link(fresh)], 'Fresh']);
    expect((await ana.review(page)).steps).toEqual([]);
  });

  it('is not sent early by another page that shares its block', async () => {
    const { page, one, two } = await twoBlocks();
    const other = await editor.page([one, two]);
    await ana.type(one, 'title', 'Tomorrow');
    await ana.schedule(page);
    await bia.type(other, 'title', 'Renamed');
    await bia.publish(other);
    expect([await live(other), await live(one)]).toEqual(['Renamed', 'One']);
    await passTime();
    expect(await live(one)).toBe('Tomorrow');
  });

  it.each([
    ['when that is ticked', 'subtitle', { withScheduled: true }, 'apart', 'Tomorrow'],
    ['when the same text was edited again', 'title', {}, 'mixed', 'Edited'],
  ])('goes out now, and ends, %s', async (_, field, choices, scheduled, title) => {
    const { page, one } = await twoBlocks();
    await ana.type(one, 'title', 'Tomorrow');
    await ana.schedule(page);
    await bia.type(one, field, 'Edited');
    expect((await bia.publish(page, choices)).scheduled).toBe(scheduled);
    expect([await live(one), await live(one, field)]).toEqual([title, 'Edited']);
    expect([await shownOn(page), await site.actions()]).toEqual([[], []]);
  });

  it('stands while a withdrawn language comes back with its text', async () => {
    const { page, one } = await twoBlocks();
    await ana.type(page, 'title', 'Página', 'es');
    await ana.publish(page);
    await ana.studio.store.withdrawLocale(refOf(page), 'es');
    await ana.type(page, 'title', 'Tomorrow');
    await ana.type(one, 'title', 'Mañana', 'es');
    await ana.schedule(page);
    const [schedule] = await shownOn(page);
    expect(changedSince(schedule!, refOf(page), ana.studio)).toEqual([]);

    await bia.type(one, 'subtitle', 'Unreviewed');
    await bia.publish(page, { only: 'es' });
    const seen = async () => [
      await live(page, 'title', 'es'),
      await live(page),
      await live(one, 'title', 'es'),
      await live(one, 'subtitle'),
    ];
    expect(await seen()).toEqual(['Página', page.fields.title['pt-BR'], undefined, 'Tpyo']);
    await passTime();
    expect(await seen()).toEqual(['Página', 'Tomorrow', 'Mañana', 'Tpyo']);
  });

  it('brings back an archived block that was ticked', async () => {
    const { page, one } = await twoBlocks();
    await editor.unpublish(one);
    await editor.management.entry.archive({ entryId: one.sys.id });
    const plan = await ana.review(page, { isLater: true, ticked: [keyOf(refOf(one))] });
    await schedulePlan(plan, inDays(1), ana.studio);
    expect(await live(one)).toBeUndefined();
    await passTime();
    expect(await live(one)).toBe('One');
  });

  it('that fails sends nothing, and shows its cause until the page is published', async () => {
    const { page, one } = await twoBlocks();
    const slug = freshSlug('contested');
    await ana.type(one, 'title', 'Tomorrow');
    await ana.type(page, 'slug', slug);
    await ana.schedule(page);
    await editor.page([], { slug });
    await passTime();

    const [failed] = await shownOn(page);
    expect([isWaiting(failed!), await live(one)]).toEqual([false, 'One']);
    const { store, space } = ana.studio;
    expect(failuresOf(failed!.action.error, [store.get(refOf(page))!], space)).toMatchObject([
      { address: { field: 'slug' }, cause: { name: 'unique' } },
    ]);
    await ana.type(page, 'slug', freshSlug('free'));
    await ana.publish(page);
    expect(await shownOn(page)).toEqual([]);
  });
});

it('a second time to unpublish replaces the first', async () => {
  const { page } = await twoBlocks();
  const later = inDays(2);
  for (const time of [inDays(1), later]) await scheduleUnpublish(refOf(page), time, ana.studio);
  expect(await timesOn(page)).toEqual([later.toISOString()]);
  await passTime();
  expect(await live(page)).toBeUndefined();
});
