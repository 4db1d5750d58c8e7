import { expect, test } from 'vitest';
import { eventCalendar } from './calendar';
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
