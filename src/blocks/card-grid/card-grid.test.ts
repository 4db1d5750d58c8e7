import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample } from '../kit';

async function titlesShown(variant: string, titles: string[]) {
  const cards = titles.map((title) => sample('card', { title }));
  const body = await renderEntry(sample('cardContainer', { variant, cards }));
  return [...body.querySelectorAll('li')].map((item) => item.textContent);
}

const five = ['A', 'B', 'C', 'D', 'E'];

test('the article section shows the first three cards', async () => {
  expect(await titlesShown('Article cards', five)).toEqual(['A', 'B', 'C']);
});

test.each([
  'simple card grid',
  'Three-column feature cards',
  'Three-card icon section with hover image',
])('%s shows every card', async (variant) => {
  expect(await titlesShown(variant, five)).toEqual(five);
});

test('a grid with no cards is left out', async () => {
  const body = await renderEntry(sample('cardContainer', { variant: 'Article cards', title: 'A' }));
  expect(body.innerHTML).toBe('');
});
