import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { rssFeed } from './feed';

const home = 'https://site.example/en';
const awkward = 'Oil & water; <b>pH</b>, 6]]> and]]>\nEND\u0001';

test('a feed is well-formed whatever editors type', () => {
  const item = {
    id: 'one',
    title: awkward,
    description: awkward,
    date: '2027-12-31',
    href: '/en/a-b',
    categories: ['R&D'],
  };
  const xml = rssFeed([item, { ...item, href: undefined }, { ...item, date: 'soon' }], {
    title: awkward,
    locale: 'en',
    home,
    self: `${home}/feed.xml`,
  });
  const { document } = new JSDOM(xml, { contentType: 'text/xml' }).window;
  const text = (name: string) => document.querySelector(`item > ${name}`)?.textContent;
  expect(document.querySelectorAll('item')).toHaveLength(1);
  expect(text('title')).toContain('Oil & water; <b>pH</b>');
  expect(JSDOM.fragment(text('description')!).textContent).toContain('<b>pH</b>, 6]]>');
  expect(text('link')).toBe(`${home}/a-b`);
  expect(text('pubDate')).toContain('31 Dec 2027');
  expect(text('category')).toBe('R&D');
});
