import { classNames } from 'monomer/ui';
import { useEffect, useState, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { SearchField } from '../../controls/search-field';
import { SelectField } from '../../controls/select-field';
import { marketFacets, type MarketFacet, type Selection, type Term } from '../facets';
import { searchMessages } from './messages';
import styles from './results.module.css';
import type { ListState } from './use-list-state';

const typingMilliseconds = 250;

export type Markets = Record<MarketFacet, string>;

export function marketsOf({ businessUnit, segment, subsegment }: Selection): Markets {
  return {
    businessUnit: businessUnit?.[0] ?? '',
    segment: segment?.[0] ?? '',
    subsegment: subsegment?.[0] ?? '',
  };
}

/** A value that is edited freely, and starts again whenever the applied one changes. */
export function useDraft<Value>(applied: Value): [Value, (value: Value) => void] {
  const base = JSON.stringify(applied);
  const [draft, setDraft] = useState({ base, value: applied });
  if (draft.base !== base) setDraft({ base, value: applied });
  return [draft.value, (value) => setDraft({ base, value })];
}

interface TermFieldProps {
  state: ListState;
  /** What the field shows of the address's term, if not all of it. */
  term?: string;
  label: string;
  locale: Locale;
  className?: string;
}

/** Searches the list once the typing pauses. */
export function TermField({ state, term, ...field }: TermFieldProps): ReactNode {
  const { query, change } = state;
  const applied = term ?? query.get('term') ?? '';
  const [typed, setTyped] = useDraft(applied);

  useEffect(() => {
    if (typed === applied) return;
    const search = (): void => change({ term: typed, page: [], shown: [] }, { replace: true });
    const timer = setTimeout(search, typingMilliseconds);
    return () => clearTimeout(timer);
  }, [typed, applied, change]);

  return <SearchField value={typed} onChange={setTyped} {...field} />;
}

interface MarketSelectsProps {
  terms: readonly Term[];
  /** What the editor has fixed is not offered. */
  scope: Selection;
  value: Markets;
  onChange: (value: Markets) => void;
  locale: Locale;
}

/** Each select offers what lies under the choices before it, and a change clears those after it. */
export function MarketSelects(props: MarketSelectsProps): ReactNode {
  const { terms, scope, value, onChange, locale } = props;
  const texts = searchMessages[locale];
  const chosen = (facet: MarketFacet): string => scope[facet]?.[0] ?? value[facet];

  function isOffered({ kind, parentKey }: Term): boolean {
    const above = marketFacets[marketFacets.findIndex((facet) => facet === kind) - 1];
    const parent = terms.find((term) => term.kind === above && term.key === parentKey);
    if (!above || !parent) return true;
    return chosen(above) ? chosen(above) === parent.key : isOffered(parent);
  }

  return marketFacets.map((facet, level) => {
    if (marketFacets.slice(level).some((each) => scope[each])) return null;
    const cleared = Object.fromEntries(marketFacets.slice(level).map((each) => [each, '']));
    return (
      <SelectField
        key={facet}
        label={texts.facets[facet]}
        emptyLabel={texts.all}
        value={value[facet]}
        options={terms
          .filter((term) => term.kind === facet && (term.key === value[facet] || isOffered(term)))
          .map(({ key, name }) => ({ value: key, label: name }))}
        onChange={(key) => onChange({ ...value, ...cleared, [facet]: key })}
      />
    );
  });
}

interface MarketRowProps {
  onSubmit?: () => void;
  className?: string;
  children: ReactNode;
}

/** The row that holds the selects. */
export function MarketRow(props: MarketRowProps): ReactNode {
  return (
    <form
      // Before the scripts have loaded, any other method would reload the page and lose the choices.
      method="dialog"
      className={classNames(styles.markets, props.className)}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit?.();
      }}
    >
      {props.children}
    </form>
  );
}
