import { BLOCKS } from '@contentful/rich-text-types';
import { describe, expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { richTextBlocks } from '.';
import { sample, type TextBlockEntry } from '../kit';
import { pdf, picture, richText } from '../sample-values';

const variants = richTextBlocks.flatMap((block) => Object.keys(block.variants));

type Fields = Partial<TextBlockEntry>;

function block(variant: string, passages: Fields[], title?: string) {
  const items = passages.map((fields) => sample('textBlock', fields));
  return sample('richTextContainer', { variant, title, items });
}

const render = (...args: Parameters<typeof block>) => renderEntry(block(...args));

function all(body: Element, selector: string, attribute: string) {
  return [...body.querySelectorAll(selector)].map((each) => each.getAttribute(attribute));
}

function outline(body: Element) {
  return [...body.querySelectorAll('h1, h2, h3')].map((it) => `${it.localName} ${it.textContent}`);
}

function fullPassage(n: number): Fields {
  return {
    topHeading: `Label ${n}.`,
    title: `Title ${n}.`,
    richText: richText(`Text ${n}.`),
    disclaimer: richText(`Small print ${n}.`),
    buttonLabel: `Button ${n}.`,
    buttonLink: `/link-${n}`,
    files: [pdf(`File ${n}.`)],
    anchorId: `part-${n}`,
  };
}

describe.each(variants)('%s', (variant) => {
  test('shows all of 25 passages, each under its own anchor', async () => {
    const numbers = Array.from({ length: 25 }, (_, index) => index + 1);
    const body = await render(variant, numbers.map(fullPassage));
    for (const n of numbers) {
      const passage = body.querySelector(`#part-${n}`)?.textContent;
      for (const part of ['Label', 'Title', 'Text', 'Small print', 'File']) {
        expect(passage).toContain(`${part} ${n}.`);
      }
      const buttons = body.querySelectorAll(`a[href="/link-${n}"]`);
      expect([...buttons].map((button) => button.textContent)).toEqual([`Button ${n}.`]);
    }
  });

  test('is left out when empty, and shows a lone title in full', async () => {
    expect((await render(variant, [])).querySelector('[data-block]')).toBeNull();
    const title = 'é'.repeat(200);
    expect(outline(await render(variant, [], title))).toEqual([`h1 ${title}`]);
  });

  test('gives the page that it opens one h1', async () => {
    const passages = [{}, { title: 'A' }, { title: 'B' }];
    expect(outline(await render(variant, passages))).toEqual(['h1 A', 'h2 B']);
    expect(outline(await render(variant, passages, 'T'))).toEqual(['h1 T', 'h2 A', 'h2 B']);
  });

  test('renders the blocks that its text and small print embed', async () => {
    const inner = block('plain text block', [{ title: 'Inner' }], 'Nested');
    const target = { sys: { id: inner.sys.id, type: 'Link', linkType: 'Entry' } };
    const text = {
      ...richText({ nodeType: BLOCKS.EMBEDDED_ENTRY, data: { target }, content: [] }),
      entries: { [inner.sys.id]: inner },
    };
    const body = await render(variant, [{ richText: text, disclaimer: text }]);
    expect(outline(body)).toEqual(['h2 Nested', 'h3 Inner', 'h2 Nested', 'h3 Inner']);
  });

  test('is click-to-edit in a preview', async () => {
    const entry = block(variant, [fullPassage(1)], 'T');
    for (const { sys } of [entry, ...entry.items]) sys.editLocale = 'en';
    const ofPassage = `[data-contentful-entry-id="${entry.items[0]!.sys.id}"]`;
    const body = await renderEntry(entry);
    expect(all(body, 'h1', 'data-contentful-entry-id')).toEqual([entry.sys.id]);
    expect(all(body, ofPassage, 'data-contentful-field-id')).toEqual(
      expect.arrayContaining([
        'topHeading',
        'title',
        'richText',
        'disclaimer',
        'buttonLabel',
        'files',
      ]),
    );
  });
});

describe.each([
  'two columns with image',
  'image+text',
  'text-and-image with a button opening in a new tab',
  'mission/vision block',
  'environment/quality',
])('the pictures of %s', (variant) => {
  test('fall back to the site’s image, as decoration', async () => {
    const body = await render(variant, [{ title: 'Esters' }]);
    expect(all(body, 'img', 'src')).toEqual([expect.stringMatching(/^\/assets\/fallback/)]);
    expect(all(body, 'img', 'alt')).toEqual(['']);
  });

  test('are all shown, named by their description or else the title', async () => {
    const images = [picture('leaves-sage-1'), picture('leaves-sage-2', 'A leaf')];
    const body = await render(variant, [{ title: 'Esters', images }]);
    expect(all(body, 'img', 'alt')).toEqual(['Esters', 'A leaf']);
  });
});

describe.each(['Two columns with video', 'Embedded video story section'])('%s', (variant) => {
  test.each([
    [{}, '488px', '488 / 368'],
    [{ videoWidth: 640, videoHeight: 360 }, '640px', '640 / 360'],
  ])('sizes its video, given %o', async (size, width, shape) => {
    const body = await render(variant, [{ videoUrl: 'Qm0ra-Lab01', ...size }]);
    const [style] = all(body, 'div[style]', 'style');
    expect(style).toContain(`width:${width}`);
    expect(style).toContain(`aspect-ratio:${shape}`);
  });

  test('shows the picture and no player for a link that names no video', async () => {
    const images = [picture('leaves-sage-1', 'A leaf')];
    const body = await render(variant, [{ videoUrl: 'https://videos.example/1', images }]);
    expect(body.querySelector('button, a, iframe')).toBeNull();
    expect(all(body, 'img', 'alt')).toEqual(['A leaf']);
  });
});

test('a variant newer than the code is shown as plain text', async () => {
  const body = await render('Three columns', [{ title: 'Esters' }]);
  expect(all(body, '[data-block]', 'data-block')).toEqual(['text-plain']);
});

test.each([
  ['Text with whistleblowing buttons', 'https://ethics.quimora.example/es', '_blank'],
  ['Text with whistleblowing buttons', '/es/denuncias', null],
  ['Text with whistleblowing buttons', 'mailto:etica@quimora.example', null],
  ['text-and-image with a button opening in a new tab', '/es/empleo', '_blank'],
])('in %s, the button to %s has the target %s', async (variant, buttonLink, target) => {
  const body = await render(variant, [{ buttonLabel: 'Ir', buttonLink }]);
  expect(all(body, 'a', 'href')).toEqual([buttonLink]);
  expect(all(body, 'a', 'target')).toEqual([target]);
});

test.each([
  ['pt-BR', 'Voltar', '/'],
  ['es', 'Volver', '/es'],
  ['en', 'Back', '/en'],
])('with no button set, going back in %s reads %s and links to %s', async (locale, label, home) => {
  const body = await renderEntry(block('Text with go-back button', [{ title: 'A' }]), locale);
  expect(body.querySelector(`a[href="${home}"]`)?.textContent).toBe(label);
});

test('the side menu reaches every chapter, labelled or not', async () => {
  const passages = [{ anchorLabel: 'Brazil', title: 'Campinas' }, { title: 'Bogotá' }, {}];
  const body = await render('global expansion with a side anchor menu', passages);
  const links = [...body.querySelectorAll('nav a')];
  expect(links.map((link) => link.textContent)).toEqual(['Brazil', 'Bogotá', 'Part 3']);
  const targets = all(body, 'nav a', 'href').map((href) => body.querySelector(href!)?.textContent);
  expect(targets).toEqual(['Campinas', 'Bogotá', '']);
});
