import { Button } from 'monomer/ui';
import { useRef, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { LoadMore, Pagination } from '../../controls/pagination';
import { SearchField } from '../../controls/search-field';
import { EmptyState, LoadFailure } from '../../controls/states';
import { useFocusOnAdded } from '../../controls/use-focus-on-added';
import { useKeptPlace } from '../../controls/use-kept-place';
import styles from './listing.module.css';
import { listingMessages } from './messages';
import { ScrollSentinel } from './scroll-sentinel';
import type { ListingState } from './use-listing';

interface Props {
  state: ListingState;
  locale: Locale;
  hasSearch?: boolean;
  /** From the first "View more" on. Until then, what follows the list stays within reach. */
  growsByScrolling?: boolean;
  filters?: ReactNode;
  /** Said when the list has nothing, whatever the filters. */
  emptyText?: string;
  /** The items. */
  children: ReactNode;
}

const noFilters = { q: '', year: '', category: '', order: '' };

function Results({ state, locale, emptyText, children }: Props): ReactNode {
  const texts = listingMessages[locale];
  if (state.hasFailed) return <LoadFailure locale={locale} onRetry={state.retry} />;
  if (state.result.total > 0) return children;
  if (!state.isFiltered) return <EmptyState title={emptyText ?? texts.noItems} />;
  return (
    <EmptyState title={texts.noResults}>
      <Button look="secondary" onClick={() => state.filter(noFilters)}>
        {texts.clear}
      </Button>
    </EmptyState>
  );
}

/** What surrounds a list's items: its search and filters, its empty and failed states, its pager. */
export function ListingFrame(props: Props): ReactNode {
  const { state, locale, hasSearch, filters } = props;
  const { result, size, page, isLoading, turnTo } = state;
  const texts = listingMessages[locale];
  const waiting = useKeptPlace(state.parameters, isLoading);
  const frame = useRef<HTMLDivElement>(null);
  const focusAdded = useFocusOnAdded(frame, result.items.length);
  const hasTools = (hasSearch || filters) && (result.total > 0 || state.isFiltered || isLoading);
  const hasMore = result.items.length < result.total && !isLoading && !state.hasFailed;
  const awaitsScroll = props.growsByScrolling && page > 1 && hasMore;

  function turnAndRewind(next: number): void {
    turnTo(next);
    frame.current?.scrollIntoView({ block: 'start' });
  }

  function showMore(): void {
    focusAdded();
    turnTo(page + 1);
  }

  const pager = state.isNumbered ? (
    <Pagination
      page={Math.floor(result.offset / size) + 1}
      pages={Math.ceil(result.total / size)}
      locale={locale}
      onSelect={turnAndRewind}
    />
  ) : (
    <LoadMore
      shown={result.items.length}
      total={result.total}
      locale={locale}
      busy={isLoading}
      onMore={showMore}
    />
  );
  return (
    <div ref={frame}>
      {hasTools && (
        <div className={styles.tools}>
          {hasSearch && (
            <SearchField
              label={texts.search}
              value={state.filters.q ?? ''}
              locale={locale}
              className={styles.search}
              onChange={(q) => state.filter({ q })}
            />
          )}
          {filters}
          <p role="status" className={styles.count}>
            {!state.hasFailed && texts.count(result.total)}
          </p>
        </div>
      )}
      <div aria-busy={isLoading} className={styles.results} {...waiting}>
        <Results {...props} />
      </div>
      {awaitsScroll && <ScrollSentinel key={page} onReach={() => turnTo(page + 1)} />}
      {!state.hasFailed && pager}
    </div>
  );
}
