import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample, type CardContainerEntry } from '../kit';
import { html } from '../sample-values';

function faq(fields: Partial<CardContainerEntry>, locale?: string) {
  return renderEntry(sample('cardContainer', { variant: 'FAQ with search', ...fields }), locale);
}

function cards(count: number) {
  return Array.from({ length: count }, (_, index) =>
    sample('card', { title: `Q${index}`, description: html(`<em>A${index}</em>`) }),
  );
}

function texts(body: Element, selector: string) {
  return [...body.querySelectorAll(selector)].map((element) => element.textContent);
}

test('every question and its answer is in the HTML', async () => {
  const body = await faq({ cards: cards(40) });
  expect(texts(body, 'details > summary')).toEqual(cards(40).map(({ title }) => title));
  expect(texts(body, 'details em')).toHaveLength(40);
});

test('with no questions it is left out', async () => {
  const body = await faq({ title: 'Help', cards: [sample('card', {})] });
  expect(body.querySelector('[data-block]')).toBeNull();
});

test('a card with no title is listed by the opening of its answer', async () => {
  const body = await faq({ cards: [sample('card', { description: html('a'.repeat(81)) })] });
  expect(texts(body, 'summary')).toEqual([`${'a'.repeat(80)}…`]);
});

test('with no link, a button unfolds the questions that a phone does not show', async () => {
  expect(texts(await faq({ cards: cards(4) }, 'es'), 'button')).toEqual(['Mostrar más preguntas']);
  expect(texts(await faq({ cards: cards(3) }, 'es'), 'button')).toEqual([]);
});

test('a link with no label gets the standard one', async () => {
  const body = await faq({ cards: cards(4), buttonLink: '/ajuda' }, 'pt-BR');
  expect(texts(body, 'a[href="/ajuda"], button')).toEqual(['Ver todas as perguntas']);
});

test('questions and answers are click-to-edit in a preview', async () => {
  const [card] = cards(1);
  card!.sys.editLocale = 'en';
  const body = await faq({ cards: [card!] });
  expect(texts(body, '[data-contentful-field-id="title"]')).toEqual(['Q0']);
  expect(texts(body, '[data-contentful-field-id="description"]')).toEqual(['A0']);
});
