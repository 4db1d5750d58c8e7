import { expect, test } from 'vitest';
import { withoutKinds } from './document-kinds';
import { hasWords, lookalikes, nameKey, stemmed } from './words';

test.each([
  ['gums', 'gum'],
  ['waxes', 'wax'],
  ['seed oils', 'seed oil'],
  ['loções', 'loção'],
  ['lociones', 'loción'],
  ['ácidos', 'acid'],
  ['minerais', 'mineral'],
  ['óleos vegetais', 'óleo vegetal'],
  ['properties', 'property'],
  ['α-Terpineol', 'alfa-terpineol'],
  ['α-Terpineol', 'alpha terpineol'],
  ['β-sitosterol', 'Beta-Sitosterol'],
  ['γ-Orizanol', 'gama oryzanol'],
  ['niacinamida', 'Niacinamide'],
  ['fenoxietanol', 'Phenoxyethanol'],
])('%s is written as %s is', (one, other) => expect(stemmed(one)).toEqual(stemmed(other)));

test.each([
  ['Quimosurf SLES', 'Quimosurf SLE'],
  ['Quimosurf SLS', 'Quimosurf LS'],
  ['sodium sulfate', 'sodium sulfite'],
  ['ethylparaben', 'methylparaben'],
  ['PEG-40', 'PEG-400'],
  ['ethanol', 'ethanal'],
])('%s is not %s', (one, other) => expect(nameKey(one)).not.toBe(nameKey(other)));

test('a name that is a typo away from another substance is known to be', () => {
  const near = (one: string, other: string) =>
    lookalikes(stemmed(one)[0]!).includes(stemmed(other)[0]!);
  expect([near('ethylparaben', 'methylparaben'), near('sulfite', 'sulfate')]).toEqual([true, true]);
  expect(near('niacinamde', 'niacinamide')).toBe(false);
});

test('a kind of document is taken out of a term, in any language', () => {
  expect(withoutKinds('Hoja de seguridad de Quimativa C')).toEqual({
    kinds: ['sds'],
    rest: 'quimativa c',
  });
  expect(withoutKinds('safety data sheet')).toEqual({ kinds: ['sds'], rest: '' });
});

test('a short list is searched by words in any order, and by their plurals', () => {
  const finds = (term: string) => hasWords('Is there a minimum order?', term);
  expect(['order minimum', 'minimum orders', 'mini', 'order maximum'].map(finds)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
