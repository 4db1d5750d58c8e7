import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { safeUrl } from '../links';
import { createSanitiser, remembering } from './sanitise';

const sanitise = createSanitiser(new JSDOM('').window);

test.each([
  ['To <a@b.example>', '<p>To &lt;a@b.example&gt;</p>', 'To <a@b.example>'],
  ['pH <a 7, x<y', '<p>pH &lt;a 7, x&lt;y</p>', 'pH <a 7, x<y'],
  ['pH < 5 & rising', '<p>pH &lt; 5 &amp; rising</p>', 'pH < 5 & rising'],
  ['One\r\nline\r\n\r\nTwo', '<p>One<br>line</p><p>Two</p>', 'One line Two'],
  ['H<sub>2</sub>O &amp; <b>oil</b>', '<p>H<sub>2</sub>O &amp; <b>oil</b></p>', 'H2O & oil'],
  ['<p style="color:red">A</p><ul><li>B</li></ul>', '<p>A</p><ul><li>B</li></ul>', 'A B'],
  ['<div>A</div><div>B</div>', '<p>A</p><p>B</p>', 'A B'],
  ['<a href="javascript:x()">A</a><script>x()</script>', '<p>A</p>', 'A'],
])('%j is shown as %s', (source, html, text) => {
  expect(sanitise(source, safeUrl)).toEqual({ html, text });
});

test('a text is parsed once, but its links follow their targets', () => {
  const remembered = remembering(sanitise);
  expect(remembered('<b>A</b>', safeUrl)).toBe(remembered('<b>A</b>', safeUrl));
  for (const target of ['/old', '/new'])
    expect(remembered('<a href="/a">A</a>', () => target)?.html).toContain(`href="${target}"`);
});

test('markup with no words is an empty field', () => {
  expect(sanitise('<p> </p><script>x()</script>', safeUrl)).toBeUndefined();
});

test('links are resolved', () => {
  expect(sanitise('<a href="/a">A</a>', (url) => `/es${url}`)?.html).toBe(
    '<p><a href="/es/a">A</a></p>',
  );
});

test('no mix of markup leaves anything that could run', () => {
  const pieces = [
    '<script>',
    '</script>',
    '<svg onload=x>',
    '<img src=x onerror=x>',
    '<a href="',
    '">',
    '</a>',
    'javascript:x',
    'data:text/html,x',
    '<p onclick=x>',
    '<iframe>',
    '<style>',
    '<!--',
    '-->',
    '<math>',
    'word',
    '\n',
    '&#106;',
  ];
  const { document } = new JSDOM('', { url: 'https://site.example/' }).window;
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
    document.body.innerHTML = sanitise(parts.join(''), safeUrl)?.html ?? '';
    for (const element of document.body.querySelectorAll('*')) {
      expect(['P', 'A', 'BR']).toContain(element.tagName);
      expect(element.getAttributeNames().filter((name) => name !== 'href')).toEqual([]);
    }
    for (const link of document.links) expect(link.protocol).toBe('https:');
  });
  fc.assert(property, { seed: 1, numRuns: process.env.FULL_TESTS ? 20_000 : 300 });
});
