import type { ArtworkName } from '../../features/artwork/artwork';
import { summariseProduct, type ProductSummary } from '../../features/catalogue/product-summary';
import type { DocumentSummary } from '../../features/documents/document-summary';
import { summariseMedia } from '../../features/media/summary';
import { news, podcasts, videos, webinars } from '../sample-media';
import { picture, sampleProducts } from '../sample-values';

export const products = sampleProducts.map(summariseProduct);

function formulation(code: string, name: string, form: string, image: ArtworkName): ProductSummary {
  const facts = { name, formulationCode: code, classes: [form], image: picture(image) };
  return { id: `sample-${code}`, type: 'Formulation', href: '/en/formulations', ...facts };
}

export const formulations = [
  formulation('QF-101', 'Cold-process body lotion', 'Emulsion', 'droplets-sage-31'),
  formulation('QF-114', 'Niacinamide serum', 'Serum', 'glassware-lagoon-32'),
  formulation('QF-207', 'Shampoo bar', 'Solid', 'lattice-amber-33'),
];

const papers: Omit<DocumentSummary, 'id' | 'isUpdated'>[] = [
  { name: 'Technical data sheet: squalane', category: 'Product', kind: 'TDS' },
  { name: 'Safety data sheet: salicylic acid', category: 'Product', kind: 'SDS' },
  { name: 'Technical data sheet: niacinamide', category: 'Product', kind: 'TDS' },
  { name: 'Certificate of analysis: panthenol', category: 'Product', kind: 'CoA' },
  { name: 'Formula sheet: cold-process body lotion', category: 'Formulation' },
  { name: 'General terms of sale', type: 'legal' },
  { name: 'Halal certificate', type: 'certification' },
];

export const documents: DocumentSummary[] = papers.map((paper, index) => ({
  ...paper,
  id: `sample-paper-${index}`,
  revisionDate: `2026-0${index + 1}-12`,
  isUpdated: index % 2 === 1,
  isRecent: index < 2,
  language: 'en',
}));

export const content = [news, webinars, videos, podcasts].flatMap((entries) =>
  entries.slice(0, 4).map((entry) => summariseMedia(entry)),
);
