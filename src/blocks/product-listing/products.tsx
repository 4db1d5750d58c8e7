import { SlidersHorizontal } from 'lucide-react';
import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import TrackView from '../../features/analytics/track-view';
import { ProductGrid } from '../../features/catalogue/product-card';
import type { ProductSummary } from '../../features/catalogue/product-summary';
import { Overlay } from '../../features/controls/overlay';
import { EmptyState } from '../../features/controls/states';
import { useMediaQuery } from '../../features/controls/use-media-query';
import { TermField } from '../../features/search/ui/market-filters';
import { searchMessages } from '../../features/search/ui/messages';
import { PagedOutcome } from '../../features/search/ui/results-frame';
import { searchUrl } from '../../features/search/ui/search-url';
import { SuggestedTerms } from '../../features/search/ui/term-chips';
import { activeFacets, SortToggle, Toolbar } from '../../features/search/ui/toolbar';
import { useListState } from '../../features/search/ui/use-list-state';
import { useResults } from '../../features/search/ui/use-results';
import { FacetGroups } from './facet-groups';
import { queryOf, type Listing, type ListingData } from './listing-query';
import { MarketForm } from './market-form';
import { messages } from './messages';
import styles from './products.module.css';

interface Props extends ListingData {
  listing: Listing;
  lead: boolean;
  /** The list of documents, where cards lead to that. */
  documentsHref?: string;
}

function withProduct(href: string, { id, name }: ProductSummary): string {
  const [, path, search, hash] = /^([^?#]*)([^#]*)(.*)$/s.exec(href) ?? [];
  const query = new URLSearchParams(search);
  query.set('prod', name);
  query.set('id', id);
  return `${path}?${query}${hash}`;
}

export default function Products(props: Props): ReactNode {
  const { listing, terms, suggestions, first, lead, documentsHref } = props;
  const { layout, locale, type, pageSize } = listing;
  const step = useMediaQuery('(min-width: 600px)') ? 12 : 11;
  const hasSidebar = useMediaQuery('(min-width: 900px)');
  const [isFiltering, setFiltering] = useState(false);
  const state = useListState({ page: pageSize, first: pageSize, step });
  const loading = useResults(searchUrl('products', queryOf(listing, state)), state.window, first);

  const texts = messages[locale];
  const { results } = loading;
  const count = results && !loading.hasFailed && texts[type ?? 'both'](results.total);
  const filters = activeFacets(state, terms, locale);
  const hasFacets = layout !== 'documents';
  const pageCategory = type === 'Formulation' ? 'formulations' : 'products';
  const groups = <FacetGroups {...{ listing, state, terms }} counts={results?.facets} />;
  const linkOf = (product: ProductSummary): { href: string; label: string } | undefined =>
    documentsHref
      ? { href: withProduct(documentsHref, product), label: texts.documents }
      : undefined;
  const empty = (
    <EmptyState title={searchMessages[locale].nothingFound} hint={texts.hint}>
      {hasFacets && <SuggestedTerms terms={suggestions} locale={locale} />}
    </EmptyState>
  );

  return (
    <>
      {hasFacets && <TrackView name={`view-all-${pageCategory}`} pageCategory={pageCategory} />}
      {layout !== 'facets' && <MarketForm {...{ listing, state, terms }} />}
      <div className={hasFacets ? styles.columns : undefined}>
        {hasFacets && (
          <div role="search" aria-label={texts.filters}>
            <TermField state={state} label={texts.search} locale={locale} />
            {hasSidebar && <div className={styles.sidebar}>{groups}</div>}
          </div>
        )}
        <div>
          <Toolbar status={count} {...{ state, locale, filters }}>
            {hasFacets && (
              <Button look="quiet" className={styles.opener} onClick={() => setFiltering(true)}>
                <SlidersHorizontal />
                {texts.filters}
              </Button>
            )}
            <SortToggle state={state} locale={locale} isRanked={state.term !== ''} />
          </Toolbar>
          <PagedOutcome {...{ state, loading, locale, empty }}>
            {(products) => (
              <ProductGrid {...{ products, locale, linkOf, lead }} heading={lead ? 'h2' : 'h3'} />
            )}
          </PagedOutcome>
        </div>
      </div>
      <Overlay
        open={isFiltering && !hasSidebar}
        onClose={() => setFiltering(false)}
        title={texts.filters}
        locale={locale}
        shape="side"
        footer={
          <Button onClick={() => setFiltering(false)}>
            {texts.show} {count}
          </Button>
        }
      >
        {groups}
      </Overlay>
    </>
  );
}
