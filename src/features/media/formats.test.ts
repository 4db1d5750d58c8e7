import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { eventCalendar } from './calendar';
import { newsFeed } from './news-feed';
import type { MediaSummary } from './summary';

const origin = 'https://quimora.example';
const awkward = 'Oil & water; <b>pH</b>, 6]]> and]]>\nEND:VEVENT\u0001';

const item = {
  id: 'one',
  type: 'Event',
  title: awkward,
  description: awkward,
  day: '2027-12-31',
  href: '/en/events/a-b',
  labels: [{ key: 'a', name: 'R&D' }],
  event: { place: 'Bogotá, Colombia' },
} satisfies MediaSummary;

test('a calendar file holds one whole day, and its texts stay texts', () => {
  const lines = eventCalendar(item, origin)
    .replace(/\r\n[ \t]/g, '')
    .split(/\r?\n/);
  expect(lines).toEqual(
    expect.arrayContaining([
      'DTSTART;VALUE=DATE:20271231',
      'DTEND;VALUE=DATE:20280101',
      'UID:one@quimora.example',
      'LOCATION:Bogotá\\, Colombia',
      `URL:${origin}/en/events/a-b`,
    ]),
  );
  expect(lines.filter((line) => line.startsWith('END:VEVENT'))).toHaveLength(1);
  expect(eventCalendar(item, 'http://localhost:3000')).toContain('URL:http://localhost:3000/en');
});

test('the feed is well-formed whatever editors type', () => {
  const xml = newsFeed([item], { name: 'Quimora', origin, locale: 'en' });
  const { document } = new JSDOM(xml, { contentType: 'text/xml' }).window;
  const text = (name: string) => document.querySelector(`item > ${name}`)?.textContent;
  expect(text('title')).toContain('Oil & water; <b>pH</b>');
  expect(JSDOM.fragment(text('description')!).textContent).toContain('<b>pH</b>, 6]]>');
  expect(text('link')).toBe(`${origin}/en/events/a-b`);
  expect(text('pubDate')).toContain('31 Dec 2027');
  expect(text('category')).toBe('R&D');
});
