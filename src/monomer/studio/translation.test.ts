import { expect, test } from 'vitest';
import { keysIn, translated } from './translation';

const english = {
  save: 'Save',
  untouched: 'Cancel',
  sides: { mine: ['Yours', 'Keep mine'] },
  moved: (name: string, place: number) => `${name} is at ${place}`,
  pages: (count: number) => `${count} ${count === 1 ? 'page' : 'pages'}`,
};

test('a translator gets each English text, with a mark for each value', () => {
  const keys = ['Save', 'Cancel', 'Yours', 'Keep mine', '{0} is at {1}', '{0} pages'];
  expect(keysIn(english)).toEqual(keys);
});

test('a translation orders its values, has plural forms, and may leave texts out', () => {
  const translation = {
    Save: 'Zapisz',
    Cancel: '',
    'Keep mine': 'Zachowaj',
    '{0} is at {1}': '{1}: {0}',
    '{0} pages': { one: '{0} strona', few: '{0} strony', other: '{0} stron' },
  };
  const texts = translated(english, english, { code: 'pl', translation });
  expect(texts).toMatchObject({
    save: 'Zapisz',
    untouched: 'Cancel',
    sides: { mine: ['Yours', 'Zachowaj'] },
  });
  expect(texts.moved('$& {1}', 2)).toBe('2: $& {1}');
  expect([1, 3, 5].map(texts.pages)).toEqual(['1 strona', '3 strony', '5 stron']);
});
