import { useState, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { LoadMore, Pagination } from '../controls/pagination';
import { EmptyState } from '../controls/states';
import { useMediaQuery } from '../controls/use-media-query';
import { DocumentRows } from './document-rows';
import type { DocumentSummary } from './document-summary';
import { documentMessages } from './messages';

interface Props {
  documents: readonly DocumentSummary[];
  locale: Locale;
  pageSize?: number;
}

/** Documents that are at hand, such as those of `useByIds`: in pages from 1200 px, else growing. */
export function DocumentList({ documents, locale, pageSize = 3 }: Props): ReactNode {
  const isPaged = useMediaQuery('(min-width: 1200px)');
  const [wanted, setPage] = useState(1);
  const total = documents.length;
  if (total === 0) return <EmptyState title={documentMessages[locale].none} />;

  const pages = Math.ceil(total / pageSize);
  const page = Math.min(wanted, pages);
  const shown = documents.slice(isPaged ? (page - 1) * pageSize : 0, page * pageSize);
  return (
    <>
      <DocumentRows documents={shown} locale={locale} />
      {isPaged ? (
        <Pagination page={page} pages={pages} locale={locale} onSelect={setPage} />
      ) : (
        <LoadMore
          shown={shown.length}
          total={total}
          locale={locale}
          onMore={() => setPage(page + 1)}
        />
      )}
    </>
  );
}
