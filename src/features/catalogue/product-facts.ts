// A product's properties as rows of text, for its page and for the comparison.
import type { ProductEntry } from '../../../codegen/generated/model';
import { defineMessages, type Locale } from '../../messages';
import { formats } from '../format';
import { casNumbers, inciNames } from './identifiers';
import { formatRange, isRangeName, rangeOf } from './ranges';

export const factLabels = defineMessages({
  'pt-BR': {
    inciName: 'Nome INCI',
    casNumber: 'Número CAS',
    dcb: 'DCB',
    chemicalDescription: 'Descrição química',
    sku: 'Código',
    formulationCode: 'Código da fórmula',
    productClass: 'Função',
    galenicalForm: 'Forma galênica',
    benefit: 'Benefícios',
    useLevel: 'Faixa de uso',
    pHRange: 'Faixa de pH',
    solubility: 'Solubilidade',
    physicalForm: 'Forma física',
    origin: 'Origem',
    shelfLifeMonths: 'Validade',
    typeOfApplication: 'Categoria',
    businessUnit: 'Unidade de negócio',
    segment: 'Segmentos',
    subsegment: 'Aplicações',
    certificationsAndStandards: 'Certificações e normas',
  },
  es: {
    inciName: 'Nombre INCI',
    casNumber: 'Número CAS',
    dcb: 'DCB',
    chemicalDescription: 'Descripción química',
    sku: 'Código',
    formulationCode: 'Código de la fórmula',
    productClass: 'Función',
    galenicalForm: 'Forma galénica',
    benefit: 'Beneficios',
    useLevel: 'Rango de uso',
    pHRange: 'Rango de pH',
    solubility: 'Solubilidad',
    physicalForm: 'Forma física',
    origin: 'Origen',
    shelfLifeMonths: 'Vida útil',
    typeOfApplication: 'Categoría',
    businessUnit: 'Unidad de negocio',
    segment: 'Segmentos',
    subsegment: 'Aplicaciones',
    certificationsAndStandards: 'Certificaciones y normas',
  },
  en: {
    inciName: 'INCI name',
    casNumber: 'CAS number',
    dcb: 'DCB',
    chemicalDescription: 'Chemical description',
    sku: 'Code',
    formulationCode: 'Formulation code',
    productClass: 'Function',
    galenicalForm: 'Galenic form',
    benefit: 'Benefits',
    useLevel: 'Use level',
    pHRange: 'pH range',
    solubility: 'Solubility',
    physicalForm: 'Physical form',
    origin: 'Origin',
    shelfLifeMonths: 'Shelf life',
    typeOfApplication: 'Category',
    businessUnit: 'Business unit',
    segment: 'Segments',
    subsegment: 'Applications',
    certificationsAndStandards: 'Certifications and standards',
  },
});

export type FactField = keyof (typeof factLabels)['en'];

export interface Fact {
  field: FactField;
  label: string;
  /** One a line. None, if the product leaves the field empty. */
  values: string[];
}

function valuesOf(entry: ProductEntry, field: FactField, locale: Locale): string[] {
  if (isRangeName(field)) {
    const range = rangeOf(entry, field);
    if (range) return [formatRange(range, field, formats[locale].decimalMark)];
  }
  const value = entry[field];
  if (value === undefined) return [];
  if (typeof value === 'number') {
    return [value.toLocaleString(locale, { style: 'unit', unit: 'month', unitDisplay: 'long' })];
  }
  if (typeof value !== 'string') {
    const names = value.flatMap((term) => term.name ?? []);
    return names.length > 0 ? [names.join(', ')] : [];
  }
  if (field === 'inciName') return inciNames(value);
  if (field === 'casNumber') return casNumbers(value);
  return [value];
}

/** Every row, in one order for all products. */
export function productFacts(entry: ProductEntry, locale: Locale): Fact[] {
  const isField = (name: string): name is FactField => name in factLabels.en;
  return Object.keys(factLabels.en)
    .filter(isField)
    .map((field) => ({
      field,
      label: factLabels[locale][field],
      values: valuesOf(entry, field, locale),
    }));
}
