import { expect, test } from 'vitest';
import { renderToBody } from '../../../../tests/support/render';
import type { RichText } from '../content/types';
import { bold, hyperlink, paragraph, richDocument } from './build';
import { richTextNodes } from './rich-text-nodes';

const node = (nodeType: string, id: string, content: unknown[] = []) =>
  ({ nodeType, data: { target: { sys: { id } } }, content }) as never;

async function html(parts: Parameters<typeof richDocument>, links: Partial<RichText> = {}) {
  const value = { json: richDocument(...parts), entries: {}, assets: {}, ...links };
  const body = await renderToBody(richTextNodes(value, ({ sys }) => `[${sys.id}]`));
  return body.innerHTML.replaceAll('<!-- -->', '');
}

test('text stays text, keeps its line breaks, and blank paragraphs go', async () => {
  expect(await html([paragraph('<i>a\nb', bold('c')), ' '])).toBe(
    '<p>&lt;i&gt;a<br>b<strong>c</strong></p>',
  );
});

test('an unsafe or dead link keeps its words', async () => {
  const dead = node('entry-hyperlink', 'gone', [bold('b')]);
  expect(await html([paragraph(hyperlink('a', 'javascript:x()'), dead)])).toBe(
    '<p>a<strong>b</strong></p>',
  );
});

test('embedded entries become blocks or names, and files become links', async () => {
  const entries = {
    e: { __typename: 'Page', sys: { id: 'e', contentType: 'page', name: 'Soap', href: '/soap' } },
  };
  const assets = {
    f: { sys: { id: 'f' }, url: '/f.pdf', title: 'Sheet', contentType: 'application/pdf' },
  };
  const parts = [
    node('embedded-entry-block', 'e'),
    paragraph(node('embedded-entry-inline', 'e')),
    node('embedded-asset-block', 'f'),
  ];
  expect(await html(parts, { entries, assets })).toBe(
    '[e]<p><a href="/soap">Soap</a></p><p><a href="/f.pdf">Sheet</a></p>',
  );
});

test('a node newer than the code keeps its words', async () => {
  expect(await html([node('callout', '', [paragraph('Note')])])).toBe('<p>Note</p>');
});
