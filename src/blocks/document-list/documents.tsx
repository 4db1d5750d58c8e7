import type { ReactNode } from 'react';
import TrackView from '../../features/analytics/track-view';
import { EmptyState } from '../../features/controls/states';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { DocumentRows } from '../../features/documents/document-rows';
import { documentMessages } from '../../features/documents/messages';
import { MarketRow, MarketSelects } from '../../features/search/ui/market-filters';
import { marketsOf, TermField } from '../../features/search/ui/market-filters';
import { PagedOutcome } from '../../features/search/ui/results-frame';
import { searchUrl } from '../../features/search/ui/search-url';
import { activeFacets, SortToggle, Toolbar } from '../../features/search/ui/toolbar';
import type { ActiveFilter } from '../../features/search/ui/toolbar';
import { useListState, type ListState } from '../../features/search/ui/use-list-state';
import { useResults } from '../../features/search/ui/use-results';
import type { Locale } from '../../messages';
import styles from './documents.module.css';
import { narrowingOf, type ListData, type ListSetup, type Narrowing } from './list-query';
import { messages } from './messages';

const narrowStep = 3;

/** What the link to this list chose, as one filter that can be taken away. */
function linkFilter(state: ListState, narrowing: Narrowing, locale: Locale): ActiveFilter[] {
  const { type, productId, productName, term } = narrowing;
  if (!type && !productId && !productName) return [];
  const { types, oneProduct } = messages[locale];
  const typeName = Object.entries(types).find(([key]) => key === type)?.[1] ?? type;
  const name = state.query.get('prod') || (typeName ?? oneProduct);
  return [{ name, without: { prod: [], id: [], type: [], term } }];
}

export default function Documents(props: ListData & ListSetup): ReactNode {
  const { terms, first, locale, scope, pageSize } = props;
  const isWide = useMediaQuery('(min-width: 1200px)');
  const start = isWide && pageSize === 0 ? Infinity : narrowStep;
  const state = useListState({ page: pageSize, first: start, step: narrowStep });
  const { selection, order = 'asc' } = state;
  const narrowing = narrowingOf(state.query, state.term);
  const url = searchUrl('documents', { ...narrowing, locale, scope, selection, order });
  const loading = useResults(url, state.window, first);

  const texts = messages[locale];
  const status = loading.results && !loading.hasFailed && texts.count(loading.results.total);
  const filters = [...linkFilter(state, narrowing, locale), ...activeFacets(state, terms, locale)];
  const empty = <EmptyState title={documentMessages[locale].none} hint={texts.hint} />;
  const term = narrowing.term === state.term ? undefined : '';
  return (
    <>
      <TrackView name="view-document-list" pageCategory="documents" />
      <MarketRow>
        <TermField label={texts.search} {...{ state, term, locale }} />
        <MarketSelects
          {...{ terms, scope, locale }}
          value={marketsOf(selection)}
          onChange={(markets) => state.refine(markets)}
        />
      </MarketRow>
      <Toolbar {...{ status, filters, state, locale }}>
        <SortToggle state={state} locale={locale} />
      </Toolbar>
      <PagedOutcome {...{ state, loading, locale, empty }}>
        {(documents) => (
          <DocumentRows
            documents={documents}
            locale={locale}
            className={isWide ? styles.wide : undefined}
          />
        )}
      </PagedOutcome>
    </>
  );
}
