import type { DocumentSummary } from '../../features/documents/document-summary';
import { sampleMarkets } from '../../features/search/samples';
import { sample } from '../kit';
import { sampleProducts } from '../sample-values';
import { firstUrl, type ListData } from './list-query';

export const entry = sample('baseComponent', {
  title: 'Documents',
  subtitle: 'Technical and safety data sheets, each in its current revision.',
});

const items = sampleProducts.map(({ productName }, index): DocumentSummary => {
  const isSafety = index % 3 === 2;
  return {
    id: `sample-document-${index}`,
    name: `${productName}: ${isSafety ? 'safety' : 'technical'} data sheet`,
    kind: isSafety ? 'SDS' : 'TDS',
    revisionDate: `2026-0${index + 2}-12`,
    isUpdated: index === 1,
    isRecent: index < 2,
    language: isSafety ? 'pt-BR' : 'en',
  };
});

export const data: ListData = {
  terms: sampleMarkets,
  first: { items, total: items.length, url: firstUrl(entry, 'en'), offset: 0 },
};
