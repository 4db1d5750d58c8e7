import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample, type CardEntry } from '../kit';
import { picture } from '../sample-values';

function slider(variant: string, cards: Partial<CardEntry>[]) {
  return renderEntry(
    sample('cardSlider', { variant, cards: cards.map((card) => sample('card', card)) }),
  );
}

const texts = (root: Element, selector: string) =>
  [...root.querySelectorAll(selector)].map((element) => element.textContent);

test('the timeline has its anchor, and labels slides from their fields', async () => {
  const cards = [{ year: 2020 }, { year: 1990, label: 'Start' }, { label: 'Today' }, {}];
  const body = await slider('Company timeline', cards);
  expect(body.querySelector('section')?.id).toBe('nossa-história');
  expect(texts(body, 'li')).toEqual(['2020', '1990', 'Today', '4']);
});

test('the side navigation groups slides under their group titles', async () => {
  const body = await slider('card slider with side navigation', [
    { navTitle: 'Beliefs', label: 'A' },
    { title: 'B' },
    { navTitle: 'Beliefs', label: 'C' },
    { navTitle: 'Values', label: 'D' },
  ]);
  const groups = [...body.querySelectorAll('ul')].map((list) =>
    texts(list.parentElement!, 'p, li'),
  );
  expect(groups).toEqual([
    ['Beliefs', 'A', 'B', 'C'],
    ['Values', 'D'],
  ]);
});

test('a single slide has no arrows', async () => {
  const body = await slider('Sustainability fade slider', [{ title: 'Water' }]);
  expect(body.textContent).toBe('Water');
  expect(body.querySelector('button')).toBeNull();
});

test('the image slider shows its cards, then the pictures of its passages', async () => {
  const body = await renderEntry(
    sample('richTextContainer', {
      variant: 'image slider with caption and side buttons',
      cards: [sample('card', { title: 'Droplets' })],
      items: [sample('textBlock', { images: [{ ...picture('leaves-sage-1'), title: 'Leaves' }] })],
    }),
  );
  expect(texts(body, 'figcaption')).toEqual(['Droplets', 'Leaves']);
});
