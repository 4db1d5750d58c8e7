import { useEffect, useRef, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { LoadMore, Pagination } from '../../controls/pagination';
import { EmptyState, LoadFailure } from '../../controls/states';
import { useKeptPlace } from '../../controls/use-kept-place';
import { productFacets } from '../facets';
import { ApproximateNote } from './approximate-note';
import { searchMessages } from './messages';
import styles from './results.module.css';
import type { ListState } from './use-list-state';
import type { Loading } from './use-results';

const listParameters = [...productFacets, 'term', 'sort', 'page', 'type', 'id', 'prod'];

interface OutcomeProps<Item> {
  loading: Loading<Item>;
  locale: Locale;
  /** Shown only when the search has worked, and found nothing. */
  empty: ReactNode;
  children: (items: Item[], total: number) => ReactNode;
}

/** A search's failure, wait, emptiness or items. */
export function Outcome<Item>({ loading, locale, empty, children }: OutcomeProps<Item>): ReactNode {
  const { results, isLoading, hasFailed, retry } = loading;
  const texts = searchMessages[locale];
  if (hasFailed) return <LoadFailure locale={locale} title={texts.unavailable} onRetry={retry} />;
  if (!results) return <p className={styles.waiting}>{texts.loading}</p>;
  return (
    <div aria-busy={isLoading} className={styles.results}>
      <ApproximateNote {...{ results, locale }} />
      {results.total === 0 ? empty : children(results.items, results.total)}
    </div>
  );
}

/** The outcome of a list whose place is in the address, with its pages or its "View more". */
export function PagedOutcome<Item>(props: OutcomeProps<Item> & { state: ListState }): ReactNode {
  const { state, loading, locale, children } = props;
  const { isPaged, page, sizes, change } = state;
  const waiting = useKeptPlace(listParameters, loading.isLoading);
  const top = useRef<HTMLDivElement>(null);
  const pages = Math.max(1, Math.ceil((loading.results?.total ?? 0) / sizes.page));
  const isPastEnd = isPaged && page > pages && !loading.isLoading && !loading.hasFailed;

  useEffect(() => {
    if (isPastEnd) change({ page: pages > 1 ? pages : [] }, { replace: true });
  }, [isPastEnd, pages, change]);

  function openPage(chosen: number): void {
    change({ page: chosen > 1 ? chosen : [] });
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} tabIndex={-1} className={styles.frame} {...waiting}>
      <Outcome {...props}>
        {(items, total) => (
          <>
            {items.length === 0 && page <= pages && !loading.isLoading ? (
              <EmptyState {...searchMessages[locale].outOfReach} />
            ) : (
              children(items, total)
            )}
            {isPaged ? (
              <Pagination page={page} pages={pages} locale={locale} onSelect={openPage} />
            ) : (
              <LoadMore
                shown={items.length}
                total={total}
                locale={locale}
                busy={loading.isLoading}
                onMore={() => change({ shown: items.length + sizes.step }, { replace: true })}
              />
            )}
          </>
        )}
      </Outcome>
    </div>
  );
}
