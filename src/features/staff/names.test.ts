import { expect, test } from 'vitest';
import { amountOf } from './names';
import { placeOf } from './place';

test('a country is named in the reader’s language, unless it is unknown', () => {
  expect(placeOf(['Portland', ''], 'United States', 'es')).toBe('Portland, Estados Unidos');
  expect(placeOf([], 'Brazil', 'pt-BR')).toBe('Brasil');
  expect(placeOf(['Lima'], 'Perú', 'en')).toBe('Lima, Perú');
  expect(placeOf(['Lima'], undefined, 'en')).toBe('Lima');
});

test('staff read an amount as the customer does', () => {
  const Product__r = { External_Id__c: 'QM000101', Name: 'Quimulsa L10' };
  const line = { Product__r, Quantity__c: 2.5, Quantity_Type__c: 'Kilo' } as const;
  expect(amountOf(line, 'pt-BR')).toBe('2,5 Quilos');
  expect(amountOf({ Product__r }, 'pt-BR')).toBe('');
});
