import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { writeRows } from '../../src/features/product-import/export';
import { parseProducts } from '../../src/features/product-import/parse-products';
import { embedOf } from '../../src/features/video/embed';
import { readConnection } from '../../src/monomer/engine/connection';
import { cmsAssetUrl } from '../../src/monomer/engine/content/assets';
import { richTextOf } from '../../src/monomer/engine/content/replies';
import { safeUrl } from '../../src/monomer/engine/links';
import {
  linkedIds,
  withResolvedHyperlinks,
} from '../../src/monomer/engine/loading/rich-text-links';
import {
  bold,
  bullets,
  hyperlink,
  paragraph,
  richDocument,
} from '../../src/monomer/engine/rich-text/build';
import { richTextNodes } from '../../src/monomer/engine/rich-text/rich-text-nodes';
import { babble, damaged, runs } from './support';

test('any rich text renders, and nothing in it can run', () => {
  const sound = richDocument(
    paragraph(bold('<script>x()</script>'), hyperlink('Go', 'java\nscript:x()')),
    bullets('One'),
  );
  const target = { sys: { type: 'Link', linkType: 'Asset', id: 'photo' } };
  const embedded = { nodeType: 'embedded-asset-block', data: { target }, content: [] };
  fc.assert(
    fc.property(damaged({ ...sound, content: [...sound.content, embedded] }), (sent) => {
      const document = richTextOf({ json: sent });
      if (!document) return;
      expect(linkedIds(document, 'Asset').length).toBeLessThan(2);
      const json = withResolvedHyperlinks(document, safeUrl);
      const html = renderToStaticMarkup(richTextNodes({ json, entries: {}, assets: {} }));
      expect(html).not.toMatch(/<script|href="java/);
    }),
    runs(400),
  );
});

async function expectReadOrExplained(bytes: Uint8Array) {
  const { products, problems } = parseProducts(Buffer.from(bytes));
  expect(products.length + problems.length).toBeGreaterThan(0);
}

test('any delimited text gives products or a cause', () => {
  const rows = babble(...',;\t"\n\r=|', 'A1', 'Óleo', '24', '1,5', 'sku', 'productName (es)');
  return fc.assert(
    fc.asyncProperty(rows, rows, (head, body) =>
      expectReadOrExplained(strToU8(`sku,productName,shelfLifeMonths${head}\n${body}`)),
    ),
    runs(200),
  );
});

test('any damaged workbook gives products or a cause', async () => {
  const rows = [
    ['sku', 'productName'],
    ['A1', 'Oil'],
  ];
  const parts = unzipSync(await writeRows(rows, 'xlsx'));
  const part = fc.constantFrom(...Object.keys(parts).filter((name) => name.startsWith('xl/')));
  const insert = babble(...'<>"&/', '<c r="ZZZ99999999">', '<mergeCell ref="A1:XFD1048576"/>', '9');
  const place = fc.noBias(fc.nat());
  await fc.assert(
    fc.asyncProperty(part, place, fc.nat(20), insert, (name, at, length, text) => {
      const xml = strFromU8(parts[name]!);
      const start = at % (xml.length + 1);
      const changed = strToU8(xml.slice(0, start) + text + xml.slice(start + length));
      return expectReadOrExplained(zipSync({ ...parts, [name]: changed }, { level: 0 }));
    }),
    runs(50),
  );
});

test('any media link gives a plain id or nothing', () => {
  const start = fc.constantFrom(
    ...['', 'youtu.be/', 'https://www.youtube.com/watch?v=', 'https://youtube.com/embed/'],
    ...['https://open.spotify.com/episode/', 'spotify:episode:', 'https://youtube.com@'],
  );
  const rest = babble('Qm0ra-Lab01', '4rOoJ6Egrf8K2IrywzwOMk', ...'/?#&%@\\"', '%2f', '../');
  fc.assert(
    fc.property(fc.constantFrom('YouTube', 'Spotify'), start, rest, (provider, ...parts) => {
      expect(embedOf(provider, parts.join(''))?.id ?? '').toMatch(/^([\w-]{11}|[a-z\d]{22}|)$/i);
    }),
    runs(500),
  );
});

test('any typed address is refused, or has a harmless scheme as a browser reads it', () =>
  fc.assert(
    fc.property(babble('java', 'script', 'data', ...': \t\n\x01/\\\u00a0', 'https'), (typed) => {
      const scheme = URL.parse(safeUrl(typed) ?? '', 'https://site.example')?.protocol ?? 'https:';
      expect(['http:', 'https:', 'mailto:', 'tel:']).toContain(scheme);
    }),
    runs(500),
  ));

test("any address under /assets leads to one of the space's files, or nowhere", () => {
  const segment = fc.oneof(fc.constantFrom('a', '..', '%2e%2e', '.'), babble(...'a.\\?#@/', '%2f'));
  fc.assert(
    fc.property(fc.array(segment, { minLength: 3, maxLength: 3 }), (segments) => {
      const url = cmsAssetUrl(`/assets/0/local/${segments.join('/')}`, readConnection({}));
      if (url) expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:4000\/local\//);
    }),
    runs(500),
  );
});
