import type { ArtworkName } from '../../features/artwork/artwork';
import { summariseProduct, type ProductSummary } from '../../features/catalogue/product-summary';
import type { DocumentSummary } from '../../features/documents/document-summary';
import { summariseMedia } from '../../features/media/summary';
import { news, podcasts, videos, webinars } from '../sample-media';
import { picture, sampleProducts } from '../sample-values';

export const products = sampleProducts.map(summariseProduct);

function formulation(code: string, name: string, form: string, image: ArtworkName): ProductSummary {
  const facts = { name, formulationCode: code, classes: [form], image: picture(image) };
  return { id: `sample-${code}`, type: 'Formulation', href: '/formulacoes', ...facts };
}

export const formulations = [
  formulation('QF-101', 'Loção corporal a frio', 'Emulsão', 'droplets-sage-31'),
  formulation('QF-114', 'Sérum de niacinamida', 'Sérum', 'glassware-lagoon-32'),
  formulation('QF-207', 'Xampu em barra', 'Sólido', 'lattice-amber-33'),
];

const papers: Omit<DocumentSummary, 'id' | 'isUpdated'>[] = [
  { name: 'Ficha técnica: esqualano', category: 'Product', kind: 'TDS' },
  { name: 'Ficha de segurança: ácido salicílico', category: 'Product', kind: 'SDS' },
  { name: 'Ficha técnica: niacinamida', category: 'Product', kind: 'TDS' },
  { name: 'Laudo de análise: pantenol', category: 'Product', kind: 'CoA' },
  { name: 'Ficha da fórmula: loção corporal a frio', category: 'Formulation' },
  { name: 'Condições gerais de venda', type: 'legal' },
  { name: 'Certificado Halal', type: 'certification' },
];

export const documents: DocumentSummary[] = papers.map((paper, index) => ({
  ...paper,
  id: `sample-paper-${index}`,
  revisionDate: `2026-0${index + 1}-12`,
  isUpdated: index % 2 === 1,
  language: 'pt-BR',
}));

export const content = [news, webinars, videos, podcasts].flatMap((entries) =>
  entries.slice(0, 4).map((entry) => summariseMedia(entry)),
);
