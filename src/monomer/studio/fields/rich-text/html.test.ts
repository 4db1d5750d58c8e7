// @vitest-environment jsdom
import { getSchema } from '@tiptap/core';
import { DOMParser } from '@tiptap/pm/model';
import { describe, expect, test } from 'vitest';
import { createSanitiser } from '../../../engine/content/sanitise';
import { extensionsFor } from './extensions';
import { allowedInHtml, fromHtml, toHtml } from './html';
import { cleanWordHtml } from './word-paste';

const schema = getSchema(extensionsFor(allowedInHtml));

describe('a text field with HTML', () => {
  test.each([
    ['One\nline\n\nTwo & 3 < 4', '<p>One<br>line</p><p>Two &amp; 3 &lt; 4</p>'],
    ['<h1 class="x">Big</h1><b>bold</b>', '<p>Big</p><p><strong>bold</strong></p>'],
    ['<a href="javascript:alert(1)">a</a><img src="x"><script>b</script>', '<p>a</p>'],
    ['<p> </p>', undefined],
    [undefined, undefined],
  ])('opens %j', (stored, saved) => {
    expect(toHtml(fromHtml(stored, schema))).toBe(saved);
  });

  test('keeps all that the site shows, and stores nothing that the site drops', () => {
    const html =
      '<h2>A</h2><h3>B</h3><h4>C</h4><ul><li>D</li></ul><ol><li>E</li></ol>' +
      '<blockquote><p><a href="/f">F</a> <strong>G</strong><em>H</em><u>I</u><s>J</s></p></blockquote>' +
      '<p><sub>K</sub><sup>L</sup><code>M</code></p>';
    expect(toHtml(fromHtml(html, schema))).toBe(html);
    expect(createSanitiser(window)(html, (url) => url)?.html).toBe(html);
  });
});

describe('pasting from Word', () => {
  function pasted(body) {
    const root = document.createElement('div');
    root.innerHTML = cleanWordHtml(
      `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal{margin:0}</style></head>
       <body><!--StartFragment-->${body}<!--EndFragment--></body></html>`,
    );
    return toHtml(DOMParser.fromSchema(schema).parse(root));
  }

  const item = (level, marker, words) =>
    `<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
     style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>\n`;

  test('keeps emphasis and links, and drops styles and blank paragraphs', () => {
    const html = pasted(
      `<p class=MsoNormal><b style='mso-bidi-font-weight:normal'><span lang=PT-BR style='color:red'>Safe</span></b> to
       <a href="https://quimora.example/a">use</a><o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p><p>End</p>`,
    );
    expect(html).toBe(
      '<p><strong>Safe</strong> to <a href="https://quimora.example/a">use</a></p><p>End</p>',
    );
  });

  test('turns its paragraphs with markers into nested lists', () => {
    const html = pasted(
      item(1, '·', 'A') +
        item(2, 'o', 'B') +
        item(2, 'o', 'C') +
        item(1, '·', 'D') +
        item(1, '1.', 'E') +
        '<p>F</p>' +
        item(1, 'a)', 'G'),
    );
    expect(html).toBe(
      '<ul><li><p>A</p><ul><li>B</li><li>C</li></ul></li><li>D</li></ul><ol><li>E</li></ol><p>F</p><ol><li>G</li></ol>',
    );
  });
});
