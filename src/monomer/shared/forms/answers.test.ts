import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerTo, isEmail, problemWith } from './answers';
import { questionKinds, questionsOf, type Question, type QuestionKind } from './definition';

const seeded = { seed: 7, numRuns: 500 };
const question = (kind: QuestionKind): Question => ({
  id: 'a',
  kind,
  label: 'A',
  isRequired: true,
  options: ['One', 'Two  words'],
  min: -1,
  max: 2.5,
});

test.each([
  ['text', ' \n ', 'required'],
  ['text', 'x'.repeat(201), 'tooLong'],
  ['email', " o'neil+a@münchen.example ", undefined],
  ['email', 'a@b.example, c@d.example', 'email'],
  ['email', 'a@localhost', 'email'],
  ['phone', '+55 (11) 91234‑5678 ext. 9', undefined],
  ['phone', 'call 12345', 'phone'],
  ['number', '2,5', undefined],
  ['number', '2.51', 'tooLarge'],
  ['number', '-2', 'tooSmall'],
  ['number', '1e0', 'number'],
  ['date', '2028-02-29', undefined],
  ['date', '2027-02-29', 'date'],
  ['choice', 'Two  words', undefined],
  ['choice', ['One'], 'choice'],
  ['choices', ['One', 'Three'], 'choice'],
  ['checkbox', 'false', 'unticked'],
] as const)('%s answered with %j has the problem %s', (kind, sent, problem) => {
  expect(problemWith(question(kind), answerTo(question(kind), sent))).toBe(problem);
});

test('the backend makes of an answer just what the page made of it', () => {
  const sent = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue());
  const property = fc.property(fc.constantFrom(...questionKinds), sent, (kind, value) => {
    const once = answerTo(question(kind), value);
    expect(answerTo(question(kind), JSON.parse(JSON.stringify(once)))).toEqual(once);
  });
  fc.assert(property, seeded);
});

test('an address that could break a header is none, wherever the break stands', () => {
  const breaks = fc.constantFrom(...'\r\n\0\u2028 ,;:<>"()');
  const property = fc.property(fc.emailAddress(), breaks, fc.nat(), (address, character, place) => {
    const at = place % (address.length + 1);
    expect(isEmail(address.slice(0, at) + character + address.slice(at))).toBe(false);
  });
  fc.assert(property, seeded);
});

test('a field that nobody could answer is not asked, and none is asked twice', () => {
  const twice = { sys: { id: 'twice' }, label: 'Twice', kind: 'Signature' };
  const bare = { sys: { id: 'bare' }, label: 'Bare', kind: 'Choice', options: [' '] };
  expect(questionsOf([twice, bare, { sys: { id: 'unnamed' } }, twice])).toMatchObject([
    { id: 'twice', kind: 'text' },
  ]);
});
