import { ArrowDownAZ, ArrowDownWideNarrow, ArrowDownZA, X } from 'lucide-react';
import { Button } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../../messages';
import type { UrlChanges } from '../../controls/use-url-state';
import { productFacets, type Facet, type Term } from '../facets';
import { searchMessages } from './messages';
import styles from './results.module.css';
import { noFacets, type ListState } from './use-list-state';

export interface ActiveFilter {
  name: string;
  /** What takes it away. */
  without: UrlChanges;
}

export function optionName(facet: Facet, value: string, terms: readonly Term[]): string {
  return terms.find(({ kind, key }) => kind === facet && key === value)?.name ?? value;
}

export function activeFacets(
  { selection }: ListState,
  terms: readonly Term[],
  locale: Locale,
): ActiveFilter[] {
  return productFacets.flatMap((facet) => {
    const values = selection[facet] ?? [];
    return values.map((value) => ({
      name:
        facet === 'pH'
          ? `pH ${Number(value).toLocaleString(locale)}`
          : optionName(facet, value, terms),
      without: { [facet]: values.filter((other) => other !== value) },
    }));
  });
}

interface Props {
  state: ListState;
  locale: Locale;
}

/** With `isRanked`, the best matches come first until the visitor chooses an order. */
export function SortToggle({ state, locale, isRanked }: Props & { isRanked?: boolean }): ReactNode {
  const { sort, bestMatch } = searchMessages[locale];
  const { Icon, name, next } = {
    best: { Icon: ArrowDownWideNarrow, name: bestMatch, next: 'asc' },
    asc: { Icon: ArrowDownAZ, name: 'A-Z', next: 'desc' },
    desc: { Icon: ArrowDownZA, name: 'Z-A', next: [] },
  }[state.order ?? (isRanked ? 'best' : 'asc')];
  return (
    <Button look="quiet" onClick={() => state.refine({ sort: next })}>
      <Icon />
      <span className="visually-hidden">{sort} </span>
      {name}
    </Button>
  );
}

function ActiveFilters({ state, locale, filters }: Props & { filters: ActiveFilter[] }): ReactNode {
  const texts = searchMessages[locale];
  const names = filters.flatMap(({ without }) => Object.keys(without));
  const none = { ...noFacets, ...Object.fromEntries(names.map((name) => [name, []])) };
  return (
    <div role="group" aria-label={texts.activeFilters} className={styles.active}>
      {filters.map(({ name, without }, index) => (
        <button
          key={index}
          type="button"
          aria-label={texts.remove(name)}
          className={styles.chip}
          onClick={() => state.refine(without)}
        >
          {name}
          <X />
        </button>
      ))}
      <button type="button" className={styles.clear} onClick={() => state.refine(none)}>
        {texts.clearFilters}
      </button>
    </div>
  );
}

interface ToolbarProps extends Props {
  /** The count line. */
  status: ReactNode;
  filters: ActiveFilter[];
  /** Controls beside the count line. */
  children?: ReactNode;
}

export function Toolbar({ status, filters, children, ...props }: ToolbarProps): ReactNode {
  return (
    <div className={styles.toolbar}>
      <div role="status">{status}</div>
      {children}
      {filters.length > 0 && <ActiveFilters filters={filters} {...props} />}
    </div>
  );
}
