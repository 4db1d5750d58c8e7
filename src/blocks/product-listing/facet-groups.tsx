import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Facet, FacetCounts, Term } from '../../features/search/facets';
import { searchMessages } from '../../features/search/ui/messages';
import { optionName } from '../../features/search/ui/toolbar';
import type { ListState } from '../../features/search/ui/use-list-state';
import styles from './facet-groups.module.css';
import type { Listing } from './listing-query';
import { PHFilter } from './ph-filter';

interface Props {
  listing: Listing;
  state: ListState;
  terms: readonly Term[];
  counts: FacetCounts | undefined;
}

function groupsOf({ layout, type, scope }: Listing): Facet[] {
  const offersUnits = layout === 'facets' && Object.keys(scope).length === 0;
  return [
    ...(offersUnits ? (['businessUnit'] as const) : []),
    'productClass',
    'benefit',
    'typeOfApplication',
    ...(type === 'Formulation' ? (['galenicalForm'] as const) : []),
    'certificationsAndStandards',
  ];
}

/** The values that some match has, in the editors' order. */
function valuesOf(facet: Facet, { terms, counts }: Props): string[] {
  const counted = Object.keys(counts?.[facet] ?? {});
  const keys = terms.filter(({ kind }) => kind === facet).map(({ key }) => key);
  return [...new Set(keys)].filter((key) => counted.includes(key));
}

function Group(props: Props & { facet: Facet; isFirst: boolean }): ReactNode {
  const { facet, isFirst, listing, state, terms, counts } = props;
  const chosen = state.selection[facet] ?? [];
  const [isUnfolded, setUnfolded] = useState(isFirst);
  const values = valuesOf(facet, props);
  if (values.length === 0) return null;
  const name = searchMessages[listing.locale].facets[facet];

  function toggle(value: string): void {
    const others = chosen.filter((other) => other !== value);
    state.refine({ [facet]: chosen.includes(value) ? others : [...others, value] });
  }

  return (
    <details
      className={styles.group}
      open={isUnfolded || chosen.length > 0}
      onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
    >
      <summary>
        {name}
        <ChevronDown />
      </summary>
      <div role="group" aria-label={name} className={styles.options}>
        {values.map((value) => (
          <label key={value}>
            <input
              type="checkbox"
              checked={chosen.includes(value)}
              onChange={() => toggle(value)}
            />
            {optionName(facet, value, terms)} <span>{counts?.[facet]?.[value]}</span>
          </label>
        ))}
      </div>
    </details>
  );
}

export function FacetGroups(props: Props): ReactNode {
  return (
    <>
      {/* First, since the groups change their height as one types. */}
      <PHFilter state={props.state} locale={props.listing.locale} />
      {groupsOf(props.listing).map((facet, index) => (
        <Group key={facet} facet={facet} isFirst={index < 2} {...props} />
      ))}
    </>
  );
}
