import { Button } from 'monomer/ui';
import type { ReactNode } from 'react';
import { SearchField } from '../../features/controls/search-field';
import type { Term } from '../../features/search/facets';
import { MarketRow, MarketSelects } from '../../features/search/ui/market-filters';
import { marketsOf, useDraft } from '../../features/search/ui/market-filters';
import type { ListState } from '../../features/search/ui/use-list-state';
import type { Listing } from './listing-query';
import { messages } from './messages';

interface Props {
  listing: Listing;
  state: ListState;
  terms: readonly Term[];
}

/** The horizontal filter. Nothing changes until its button is pressed. */
export function MarketForm({ listing: { layout, locale, scope }, state, terms }: Props): ReactNode {
  const [markets, setMarkets] = useDraft(marketsOf(state.selection));
  const [term, setTerm] = useDraft(state.term);
  const texts = messages[locale];
  const hasSearch = layout === 'documents';
  return (
    <MarketRow onSubmit={() => state.refine({ ...markets, term: term.trim() })}>
      {hasSearch && (
        <SearchField label={texts.searchByName} value={term} onChange={setTerm} locale={locale} />
      )}
      <MarketSelects {...{ terms, scope, locale }} value={markets} onChange={setMarkets} />
      <Button type="submit">{hasSearch ? texts.filter : texts.apply}</Button>
    </MarketRow>
  );
}
