import { defineMessages, type Locale } from '../../../messages';
import { factLabels } from '../../catalogue/product-facts';
import type { ImportField } from '../headers';

const otherLabels = defineMessages({
  'pt-BR': {
    productName: 'Nome',
    productType: 'Tipo',
    slug: 'Endereço',
    slogan: 'Slogan',
    description: 'Descrição',
    sampleUnits: 'Unidades de amostra',
  },
  es: {
    productName: 'Nombre',
    productType: 'Tipo',
    slug: 'Dirección',
    slogan: 'Eslogan',
    description: 'Descripción',
    sampleUnits: 'Unidades de muestra',
  },
  en: {
    productName: 'Name',
    productType: 'Type',
    slug: 'Address',
    slogan: 'Slogan',
    description: 'Description',
    sampleUnits: 'Sample units',
  },
});

/** A column such as `casNumber` or `slogan (es)`, with its field named as an editor knows it. */
export function columnLabel(column: string, locale: Locale): string {
  const labels: Record<ImportField, string> = { ...factLabels[locale], ...otherLabels[locale] };
  const byId = new Map(Object.entries(labels));
  return column.replace(/^\w+/, (field) => byId.get(field) ?? field);
}
