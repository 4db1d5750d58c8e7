import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import { ProductGrid } from '../../features/catalogue/product-card';
import type { ProductSummary, ProductType } from '../../features/catalogue/product-summary';
import { EmptyState } from '../../features/controls/states';
import { Tabs } from '../../features/controls/tabs';
import type { Term } from '../../features/search/facets';
import { MarketRow, MarketSelects, marketsOf } from '../../features/search/ui/market-filters';
import { searchMessages } from '../../features/search/ui/messages';
import { Outcome, PagedOutcome } from '../../features/search/ui/results-frame';
import { searchUrl } from '../../features/search/ui/search-url';
import { SuggestedTerms } from '../../features/search/ui/term-chips';
import { activeFacets, Toolbar } from '../../features/search/ui/toolbar';
import { useListState } from '../../features/search/ui/use-list-state';
import { useResults, type Held, type Loading } from '../../features/search/ui/use-results';
import type { Locale } from '../../messages';
import { messages } from './messages';
import styles from './product-results.module.css';

const types = ['Product', 'Formulation'] as const;

const firstOne = { offset: 0, length: 1 };

export interface ResultsData {
  terms: Term[];
  suggestions: string[];
  /** The gallery's search, shown while the address has no term. */
  example?: { term: string } & Record<ProductType, Held<ProductSummary>>;
}

interface Props extends ResultsData {
  locale: Locale;
  pageSize: number;
}

export default function ProductResults(props: Props): ReactNode {
  const { terms, suggestions, example, locale, pageSize } = props;
  const state = useListState({ page: 0, first: pageSize, step: pageSize });
  const { selection, window } = state;
  const term = state.term || example?.term;
  const urlOf = (type: ProductType): string | undefined =>
    term && searchUrl('products', { locale, type, term, selection });
  const found: Record<ProductType, Loading<ProductSummary>> = {
    Product: useResults(urlOf('Product'), window, example?.Product),
    Formulation: useResults(urlOf('Formulation'), window, example?.Formulation),
  };

  const hasNone = Object.values(found).every((each) => each.results?.total === 0);
  const media = useResults(
    hasNone && term ? searchUrl('media', { locale, term }) : undefined,
    firstOne,
  );

  const texts = messages[locale];
  const wayOn = <SuggestedTerms terms={suggestions} locale={locale} />;
  if (!term) return <EmptyState title={texts.prompt}>{wayOn}</EmptyState>;

  const isUnfiltered = Object.keys(selection).length === 0;
  if (media.isLoading && isUnfiltered) return <p role="status">{searchMessages[locale].loading}</p>;
  const elsewhere = media.results?.total;
  if (elsewhere && isUnfiltered) {
    return (
      <div role="status">
        <h2 className={lookClass('subtitle')}>
          {texts.count(elsewhere)} “{term}”
        </h2>
        <p className={lookClass('note')}>{texts.onlyMedia}</p>
      </div>
    );
  }

  const tabs = types.map((key) => ({ key, label: texts[key], count: found[key].results?.total }));
  const total = tabs.reduce((sum, { count = 0 }) => sum + count, 0);
  const firstWithHits = tabs.find(({ count }) => count)?.key ?? 'Product';
  const selected = types.find((type) => type === state.query.get('tab')) ?? firstWithHits;
  const both = Object.values(found);
  const unsettled = both.find((each) => each.hasFailed) ?? both.find((each) => !each.results);
  const filters = activeFacets(state, terms, locale);
  const empty = <EmptyState title={searchMessages[locale].nothingFound}>{wayOn}</EmptyState>;
  const status = !unsettled && (
    <h2 className={lookClass('subtitle')}>
      {texts.count(total)} “{term}”
    </h2>
  );

  function results(): ReactNode {
    const retry = (): void => both.forEach((each) => each.retry());
    if (unsettled || total === 0) {
      const loading = { ...(unsettled ?? found.Product), retry };
      return <Outcome {...{ loading, locale, empty }}>{() => null}</Outcome>;
    }
    return (
      <Tabs
        label={texts.tabs}
        tabs={tabs}
        selected={selected}
        onSelect={(tab) => state.refine({ tab })}
      >
        <PagedOutcome loading={found[selected]} {...{ state, locale, empty }}>
          {(products) => <ProductGrid products={products} locale={locale} />}
        </PagedOutcome>
      </Tabs>
    );
  }

  return (
    <>
      <Toolbar {...{ status, filters, state, locale }} />
      {(total > 0 || filters.length > 0) && (
        <MarketRow className={styles.markets}>
          <MarketSelects
            {...{ terms, locale }}
            scope={{}}
            value={marketsOf(selection)}
            onChange={(markets) => state.refine(markets)}
          />
        </MarketRow>
      )}
      {results()}
    </>
  );
}
