'use client';

import type { ReactNode } from 'react';
import { DocumentList } from '../../features/documents/document-list';
import type { DocumentSummary } from '../../features/documents/document-summary';
import { Saved, type ListProps } from './saved';
import { Tabbed, type TabKey } from './tabbed';

const keys = ['Product', 'Formulation', 'legal', 'certification'] as const;

/** A document of no category, such as the catalogue, counts among those of products. */
function tabOf({ type, category }: DocumentSummary): TabKey {
  if (type === 'legal' || type === 'certification') return type;
  return category === 'Formulation' ? category : 'Product';
}

export default function FavouriteDocuments(list: ListProps<DocumentSummary>): ReactNode {
  const { locale } = list;
  return (
    <Saved {...list} source="documents" categories={['Documents']}>
      {(items) => (
        <Tabbed {...{ locale, keys, items, tabOf }}>
          {(documents) => <DocumentList documents={documents} locale={locale} pageSize={3} />}
        </Tabbed>
      )}
    </Saved>
  );
}
