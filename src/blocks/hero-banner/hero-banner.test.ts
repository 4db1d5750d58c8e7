import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample, type BannerSlideEntry } from '../kit';
import { html } from '../sample-values';

function banner(variant: string, slide: Partial<BannerSlideEntry>) {
  return renderEntry(sample('heroBanner', { variant, slides: [sample('bannerSlide', slide)] }));
}

test.each([
  ['Small banner', 200],
  ['Banner with title text and image', 60],
  ['Big banner', 30],
  ['Thin banner', 30],
  ['Banner with text and button', 30],
  ['Slider with title, text and image', 30],
])('%s cuts its title at %i characters', async (variant, limit) => {
  const whole = await banner(variant, { title: 'é'.repeat(limit) });
  expect(whole.querySelector('h1')?.textContent).toBe('é'.repeat(limit));
  const cut = await banner(variant, { title: 'é'.repeat(limit + 1) });
  expect(cut.querySelector('h1')?.textContent).toBe(`${'é'.repeat(limit)}…`);
});

test('a description keeps its markup, is cut at 210, and is not in the small banner', async () => {
  const short = await banner('Big banner', { description: html('<strong>Mild</strong> soap') });
  expect(short.querySelector('strong')?.textContent).toBe('Mild');

  const description = html(`<em>${'a'.repeat(211)}</em>`);
  expect((await banner('Big banner', { description })).textContent).toBe(`${'a'.repeat(210)}…`);
  expect((await banner('Small banner', { description })).textContent).toBe('');
});

test('a slide with no picture shows the fallback, as decoration', async () => {
  const image = (await banner('Big banner', { title: 'Soap' })).querySelector('img');
  expect(image?.getAttribute('src')).toMatch(/^\/assets\/fallback/);
  expect(image?.alt).toBe('');
});

test('a banner with no slides shows its own title', async () => {
  const body = await renderEntry(sample('heroBanner', { variant: 'Big banner', title: 'Soap' }));
  expect(body.querySelector('[data-block="hero-big"] h1')?.textContent).toBe('Soap');
});
