import fc from 'fast-check';
import { newPassword } from 'monomer/forms';
import { expect, test } from 'vitest';
import { formatCnpj, isCnpj } from './cnpj';
import { fullName, taxId } from './form-rules';
import { phone } from './phone';

test.each([
  ['98.765.432/0001-98', '98.765.432/0001-98'],
  ['7K.2M9.XA4/0001-67', '7K.2M9.XA4/0001-67'],
  ['12abc34501de35', '12.ABC.345/01DE-35'],
  ['', ''],
  ['12.ABC.345/01DE-36', undefined],
  ['11.111.111/0001-11', undefined],
  ['00000000000000', undefined],
  ['98.765.432/0001-988', undefined],
])('the CNPJ %j is stored as %j', (typed, stored) => {
  expect(taxId('pt').safeParse(typed).data).toBe(stored);
});

test('twelve characters have exactly one pair of check digits, masked or not', () => {
  const bases = fc.stringMatching(/^[0-9A-Z]{11}[A-Z]$/);
  const property = fc.property(bases, (base) => {
    const numbers = Array.from({ length: 100 }, (_, pair) => base + String(pair).padStart(2, '0'));
    expect(numbers.filter(isCnpj)).toHaveLength(1);
    expect(numbers.map(formatCnpj).filter(isCnpj)).toHaveLength(1);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ['(11) 3456-7890', '+551134567890'],
  ['(11) 91234-5678', '+5511912345678'],
  ['(55) 99123-4567', '+5555991234567'],
  ['+55 11 91234-5678', '+5511912345678'],
  ['91234-5678', undefined],
  ['call 11 91234-5678', undefined],
  ['', undefined],
])('the Brazilian phone %j is stored as %j', (typed, stored) => {
  expect(phone('pt').safeParse(typed).data).toBe(stored);
});

test('a password needs eight characters, a digit, a symbol and a capital', () => {
  const passwords = ['Ágil-123', 'Ab-1234', 'Abcd-efg', 'Abcd1234', 'abcd-123'];
  expect(passwords.filter((each) => newPassword.safeParse(each).success)).toEqual(['Ágil-123']);
});

test('a full name has two words, on one line', () => {
  expect(fullName.safeParse(' Ana ').error?.issues[0]?.message).toBe('Enter your full name');
  expect(fullName.parse('Ana\r\n de  Souza')).toBe('Ana de Souza');
});
