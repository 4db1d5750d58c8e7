import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample } from '../kit';

test.each([
  [undefined, '7%', 7],
  ['12%', '12%', 12],
])('the research chart given %s shows %s', async (value, shown, dots) => {
  const cards = value ? [sample('card', { value })] : [];
  const body = await renderEntry(
    sample('cardContainer', { variant: 'Research section with a chart', cards }),
  );
  expect(body.querySelector('figcaption')?.textContent).toBe(
    `${shown}of net revenue invested in R&D`,
  );
  expect(body.querySelectorAll('circle[r="4"]')).toHaveLength(dots);
});
