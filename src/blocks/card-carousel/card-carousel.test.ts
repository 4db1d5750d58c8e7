import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample, type CardEntry } from '../kit';

function carousel(variant: string, cards: Partial<CardEntry>[]) {
  return renderEntry(
    sample('cardContainer', { variant, cards: cards.map((card) => sample('card', card)) }),
  );
}

test.each([
  [3, 0],
  [4, 2],
])('a category carousel of %i cards has %i arrows', async (length, arrows) => {
  const cards = Array.from({ length }, () => ({ title: 'Soap' }));
  const body = await carousel('Product category card carousel', cards);
  expect(body.querySelectorAll('h2')).toHaveLength(length);
  expect(body.querySelectorAll('button')).toHaveLength(arrows);
});

test.each([
  [0, 0],
  [3, 3],
  [5, 5],
  [9, 5],
  [-1, 0],
])('a rating of %i fills %i of five stars', async (rating, filled) => {
  const body = await carousel('star-rating testimonial slider', [{ rating }]);
  const stars = body.querySelector(`[aria-label="${filled} out of 5 stars"]`)!;
  expect(stars.children).toHaveLength(5);
  expect(stars.querySelectorAll('[fill="currentColor"]')).toHaveLength(filled);
});

test('a testimonial with no rating shows no stars', async () => {
  const body = await carousel('star-rating testimonial slider', [{ author: 'A buyer' }]);
  expect(body.textContent).toBe('A buyer');
  expect(body.querySelector('[role="img"]')).toBeNull();
});
