import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeFields, mergeValue } from './merge';

const merged = (...sides: string[]) => {
  const [base, mine, theirs] = sides.map((side) => [...side]);
  return (mergeValue(base, mine, theirs)?.value as string[] | undefined)?.join('');
};

test.each([
  ['abc', 'abXc', 'Yabc', 'YabXc'],
  ['abc', 'ac', 'abcY', 'acY'],
  ['abc', 'cab', 'abYc', 'cabY'],
  ['abc', 'cab', 'ab', 'ab'],
  ['ab', 'abX', 'XabY', 'XabY'],
  ['aba', 'abaX', 'ab', 'abX'],
  ['abc', 'bac', 'acb', undefined],
])('the lists %s, %s and %s merge to %s', (base, mine, theirs, result) => {
  expect(merged(base, mine, theirs)).toBe(result);
});

test('fields merge by language, an emptied value counts as a change, and a conflict keeps mine', () => {
  const base = { title: { en: 'a', es: 'a' }, text: { en: 'a' }, slug: { en: 'a' } };
  const mine = { title: { en: 'b', es: 'a' }, text: { en: 'mine' }, slug: { en: 'a' } };
  expect(mergeFields(base, mine, { title: { en: 'a', es: 'c' } })).toEqual({
    fields: { title: { en: 'b', es: 'c' }, text: { en: 'mine' } },
    conflicts: [{ field: 'text', locale: 'en' }],
  });
});

test('a merged list has every addition and no removal, each once', () => {
  const list = fc.shuffledSubarray([...'abcdefg']);
  const property = fc.property(list, list, list, (base, mine, theirs) => {
    const result = mergeValue(base, mine, theirs)?.value as string[] | undefined;
    fc.pre(result !== undefined);
    const stays = (item) => !base.includes(item) || (mine.includes(item) && theirs.includes(item));
    expect(result.toSorted()).toEqual([...new Set([...mine, ...theirs])].filter(stays).sort());
  });
  fc.assert(property, { seed: 16, numRuns: 500 });
});
