import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample, type CardEntry } from '../../blocks/kit';
import { html, pdf, picture } from '../../blocks/sample-values';
import { toTeaser, type Teasable } from './teaser';

const page = (href: string) => ({
  __typename: 'Page' as const,
  sys: { id: href, contentType: 'page', href },
});

const product = sample('product', {
  productName: 'Emulsa 20',
  description: html('A cold emulsifier'),
  productImage: picture('droplets-sage-1'),
  page: page('/emulsa'),
});

const grid = (cards: Teasable[], locale?: string) =>
  renderEntry(sample('cardContainer', { variant: 'simple card grid', cards }), locale);

const card = (fields: Partial<CardEntry>, locale?: string) =>
  grid([sample('card', fields)], locale);

test.each([
  [sample('card', { title: 'Soap', buttonLink: '/a', internalLink: page('/b') }), 'title', '/b'],
  [sample('card', { title: 'Report', file: pdf('Report') }), 'title', '/artwork/sample.pdf'],
  [
    sample('unit', { unitName: 'Plant', wazeLink: 'https://w.example/' }),
    'unitName',
    'https://w.example/',
  ],
  [product, 'productName', '/emulsa'],
  [
    sample('mediaItem', { title: 'Talk', url: 'https://v.example/' }),
    'title',
    'https://v.example/',
  ],
  [sample('textMedia', { title: 'News', page: page('/news') }), 'title', '/news'],
  [sample('document', { name: 'Datasheet', product }), 'name', '/emulsa'],
])('$__typename is shown with a click-to-edit title and its link', async (entry, field, href) => {
  const body = await grid([{ ...entry, sys: { ...entry.sys, editLocale: 'en' } }]);
  const title = body.querySelector(`h2[data-contentful-entry-id="${entry.sys.id}"]`);
  expect(title?.textContent).toBe(Reflect.get(entry, field));
  expect(title?.getAttribute('data-contentful-field-id')).toBe(field);
  expect(body.querySelector('a')?.getAttribute('href')).toBe(href);
});

test('a card takes from its source what it leaves empty', async () => {
  const body = await card({ title: 'New', sourceContent: product });
  expect(body.textContent).toBe('NewA cold emulsifierLearn more: New');
  expect(body.querySelector('a')?.getAttribute('href')).toBe('/emulsa');
  expect(body.querySelector('img')?.getAttribute('src')).toBe(product.productImage?.url);
});

test.each(['dQw4w9WgXcQ', 'javascript:alert(1)'])('the media address %s is no link', (url) => {
  expect(toTeaser(sample('mediaItem', { url })).href).toBeUndefined();
});

test.each([
  ['2026-03-01', 'pt-BR', '01/03/2026'],
  ['2026-03-01', 'es', '01/03/2026'],
  ['2026-03-01', 'en', '03/01/2026'],
  ['2026-03-01T01:00:00Z', 'pt-BR', '28/02/2026'],
  ['2026-02-30', 'pt-BR', undefined],
])('the date %s reads, in %s, %s', async (date, locale, shown) => {
  expect((await card({ date }, locale)).querySelector('time')?.textContent).toBe(shown);
});

test('a missing picture shows the fallback, and missing alt text becomes the title', async () => {
  const image = async (images: CardEntry['images']) =>
    (await card({ title: 'Soap', images })).querySelector('img')!;
  const fallback = await image([]);
  expect(fallback.getAttribute('src')).toMatch(/^\/assets\/fallback/);
  expect(fallback.alt).toBe('');
  expect((await image([picture('leaves-sage-1')])).alt).toBe('Soap');
  expect((await image([picture('leaves-sage-1', 'A leaf')])).alt).toBe('A leaf');
});

test('a card can have another link on phones', async () => {
  const body = await card({ buttonLabel: 'Write', buttonLink: '/a', mobileButtonLink: 'tel:1' });
  const links = [...body.querySelectorAll('a')].map((a) => [a.textContent, a.href]);
  expect(links).toEqual([
    ['Write', '/a'],
    ['Write', 'tel:1'],
  ]);
});
