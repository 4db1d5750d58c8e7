import fc from 'fast-check';
import { expect, test } from 'vitest';
import config from '../../../site.config';
import { Dependencies } from '../content/cache-tags';
import { LinkResolver } from './link-resolver';
import { RouteTable } from './route-table';

const row = (id: string, fields: object) => ({ __typename: 'Any', sys: { id }, ...fields });
const page = (id: string, [slug0, slug1, slug2]: string[], fields = {}) =>
  row(id, { slug0, slug1, slug2, ...fields });

const table = new RouteTable(
  config,
  new Map([
    ['homeContent', [row('home', {})]],
    [
      'page',
      [
        page('health', ['saúde', 'salud', 'health']),
        page('jobs', ['vagas', 'vagas', 'vagas'], { visibleLocales: ['pt-BR'] }),
        page('reserved', ['studio', '..', 'index']),
        page('rival', ['es/salud', 'salud', 'rival']),
      ],
    ],
    ['redirect', [row('old', { from: '/bem-estar', to: row('health', {}) })]],
  ]),
);

const resolve = (locale: string, typed: string) =>
  new LinkResolver(table, locale, new Dependencies()).resolveUrl(typed);

test.each([
  ['es', '/', '/es'],
  ['pt-BR', '/en', '/'],
  ['en', '/saúde?a=1#top', '/en/health?a=1#top'],
  ['en', 'sa%C3%BAde/', '/en/health'],
  ['es', '/salud', '/es/salud'],
  ['pt-BR', '/en/health', '/sa%C3%BAde'],
  ['en', '/bem-estar', '/en/health'],
  ['en', '/vagas', '/vagas'],
  ['es', '/login', '/es/login'],
  ['es', '/es/login', '/es/login'],
  ['es', '/sitemap.xml', '/sitemap.xml'],
  ['es', '#team', '#team'],
  ['es', 'https://shop.example/a', 'https://shop.example/a'],
  ['es', 'www.shop.example', 'https://www.shop.example'],
  ['es', 'example.org/normas', 'https://example.org/normas'],
  ['es', 'WWW.example.org', 'https://WWW.example.org'],
  ['es', 'loja.exemplo.com.br:8443?a=1', 'https://loja.exemplo.com.br:8443?a=1'],
  ['es', 'https//example.org', 'https://example.org'],
  ['es', 'http://https://example.org', 'https://example.org'],
  ['es', 'vendas@example.org', 'mailto:vendas@example.org'],
  ['es', '+55 (11) 3456-7890', 'tel:+551134567890'],
  ['es', 'report.pdf', '/report.pdf'],
  ['es', 'ficha.odt', '/ficha.odt'],
  ['es', 'manual.XLSM', '/manual.XLSM'],
  ['es', '/blocks', '/blocks'],
  ['es', 'https://', undefined],
  ['es', 'mailto:', undefined],
  ['es', 'C:\\Users\\sheet.pdf', undefined],
  ['es', 'mailto:a@quimora.example', 'mailto:a@quimora.example'],
  ['es', ' JavaScript:alert(1)', undefined],
])('in %s, %j leads to %s', (locale, typed, href) => {
  expect(resolve(locale, typed)).toBe(href);
});

test("a contested path stays with the oldest page, and no slug enters another locale's paths", () => {
  expect(table.byPath.get('/es/salud')?.id).toBe('health');
  expect([...table.byId.get('rival')!.paths.values()]).toEqual(['/en/rival']);
});

test('whatever is typed, the browser ends up with a safe scheme', () => {
  const piece = fc.constantFrom(
    'java',
    'script',
    'data',
    ':',
    '/',
    '\\',
    '\t',
    '\n',
    ' ',
    '\0',
    '%',
    '#',
    'é',
    '\ud800',
  );
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    const url = URL.parse(resolve('es', pieces.join('')) ?? '', 'https://site.example');
    expect(url?.protocol ?? 'https:').toBe('https:');
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a page has no path that could never reach it', () => {
  expect([...table.byId.get('reserved')!.paths.values()]).toEqual(['/en/index']);
});
