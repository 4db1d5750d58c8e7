import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentDay, listingOf, queryMedia, searchable, type MediaQuery } from './query';
import { isListed, type MediaSummary } from './summary';

function item(id: string, fields: Partial<MediaSummary> = {}): MediaSummary {
  return { id, type: 'News', title: id, labels: [], ...fields };
}

function ids(items: MediaSummary[], query: Partial<MediaQuery>, today = '2027-03-01') {
  const library = items.map((each) => searchable(each));
  const page = queryMedia(library, { list: 'all', offset: 0, limit: 60, ...query }, today);
  return page.items.map(({ id }) => id);
}

const embed = { provider: 'YouTube', id: 'Qm0ra-Lab01' } as const;

const events = [
  item('later', { type: 'Event', day: '2027-05-01', event: { category: 'Fairs' } }),
  item('today', { type: 'Event', day: '2027-03-01', event: { category: 'Congress' } }),
  item('old', { type: 'Event', day: '2026-01-10', event: { category: 'Fairs' } }),
  item('filmed', { type: 'Event', day: '2026-02-10', event: { category: 'Fairs' }, embed }),
  item('undated', { type: 'Event' }),
];

test.each([
  ['2027-03-02T00:00:00.000Z', ['today', 'later'], ['old']],
  ['2027-03-01T22:30:00-03:00', ['today', 'later'], ['old']],
  ['2027-03-01T23:59:59.999-03:00', ['today', 'later'], ['old']],
  ['2027-03-02T00:00:00-03:00', ['later'], ['today', 'old']],
])('an event is upcoming until its day ends in São Paulo: %s', (now, upcoming, past) => {
  const today = currentDay(new Date(now));
  expect(ids(events, { list: 'upcoming' }, today)).toEqual(upcoming);
  expect(ids(events, { list: 'past' }, today)).toEqual(past);
});

test('events filter by year and category, and one with a video is recorded instead', () => {
  expect(ids(events, { list: 'events', category: 'Fairs' })).toEqual(['later', 'old']);
  expect(ids(events, { list: 'events', year: '2027', order: 'oldest' })).toEqual([
    'today',
    'later',
  ]);
  expect(ids(events, { list: 'recorded' })).toEqual(['filmed']);
  const library = events.map((each) => searchable(each));
  expect(listingOf(library, 'events', 6, '2027-03-01').years).toEqual(['2027', '2026']);
});

test('search finds part of a title or description, whatever its case and accents', () => {
  const items = [item('a', { title: 'Loção (a frio)' }), item('b', { description: 'Uma LOCAO' })];
  expect(ids(items, { q: ' oçÃO ' })).toEqual(['a', 'b']);
  expect(ids(items, { q: '(a f' })).toEqual(['a']);
  expect(ids(items, { q: '.*' })).toEqual([]);
});

test('lists drop what leads nowhere', () => {
  const items = [
    item('news', { href: '/news' }),
    item('news with no page'),
    item('release with no page', { type: 'Release' }),
    item('webinar', { type: 'Webinar' }),
    item('webinar with no video', { type: 'Webinar', href: '/webinar' }),
    item('podcast with no episode', { type: 'Podcast' }),
    item('video', { type: 'Video', embed }),
  ];
  const listed = items.filter((each) => isListed(each, ['webinar']));
  expect(listed.map(({ id }) => id)).toEqual(['news', 'webinar', 'video']);
});

test('pages hold every item once, and one beyond the end is the last', () => {
  const days = fc.array(fc.constantFrom('2026-01-01', '2026-01-02', undefined), { minLength: 1 });
  const property = fc.property(days, fc.integer({ min: 1, max: 6 }), (list, limit) => {
    const items = list.map((day, index) => item(`item-${index}`, { day }));
    const pages = Array.from({ length: Math.ceil(items.length / limit) }, (_, page) =>
      ids(page % 2 ? items : items.toReversed(), { offset: page * limit, limit }),
    );
    expect(pages.flat()).toEqual(ids(items, {}));
    expect(ids(items, { offset: 999, limit })).toEqual(pages.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
