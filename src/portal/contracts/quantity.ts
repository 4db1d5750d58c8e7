import type { Locale } from '../../messages';
import { unitNames } from './account-constants';
import { languageOf, type Language } from './account-terms';
import type { Unit } from './portal-terms';

const plurals: Record<Language, Record<Unit, string>> = {
  pt: {
    Unit: 'Unidades',
    Kilo: 'Quilos',
    Mill: 'Mililitros',
    Gram: 'Gramas',
    Ton: 'Toneladas',
    Piece: 'Peças',
  },
  es: {
    Unit: 'Unidades',
    Kilo: 'Kilos',
    Mill: 'Mililitros',
    Gram: 'Gramos',
    Ton: 'Toneladas',
    Piece: 'Piezas',
  },
  en: {
    Unit: 'Units',
    Kilo: 'Kilograms',
    Mill: 'Millilitres',
    Gram: 'Grams',
    Ton: 'Tons',
    Piece: 'Pieces',
  },
};

export function unitName(unit: Unit, locale: Locale): string {
  return unitNames[unit][languageOf(locale)];
}

/** Such as "1 Kilogram" or "2,5 Toneladas". */
export function formatQuantity(quantity: number, unit: Unit, locale: Locale): string {
  const name = quantity === 1 ? unitName(unit, locale) : plurals[languageOf(locale)][unit];
  return `${quantity.toLocaleString(locale)} ${name}`;
}
