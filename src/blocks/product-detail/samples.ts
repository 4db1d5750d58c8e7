import { summariseProduct } from '../../features/catalogue/product-summary';
import { sample } from '../kit';
import { picture, sampleProducts } from '../sample-values';
import type { Related } from './related';

export const detail = sample('heroBanner', { product: sampleProducts[0] });

const datasheet = {
  id: 'sample-datasheet',
  name: 'Technical data sheet',
  kind: 'TDS',
  revisionDate: '2026-03-12',
};

const lotion = sample('product', {
  productType: 'Formulation',
  productName: 'Cold-process body lotion',
  slogan: 'Ready in twenty minutes, with the boiler off',
  formulationCode: 'QF-201',
  productImage: picture('droplets-sage-41'),
});

export const related: Related = {
  origin: 'https://www.quimora.example',
  formulations: [summariseProduct(lotion)],
  documents: [
    datasheet,
    {
      id: 'sample-safety',
      name: 'Safety data sheet',
      kind: 'SDS',
      revisionDate: '2025-11-04',
      otherLanguage: 'pt-BR',
    },
  ],
  datasheet,
};
