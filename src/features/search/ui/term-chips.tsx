import type { EditTags } from 'monomer/blocks';
import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { sitePath } from '../../site-paths';
import { searchMessages } from './messages';
import styles from './term-chips.module.css';

export interface Chip {
  term: string;
  /** Without it, the chip searches for its term. */
  href?: string;
  edit?: EditTags;
}

export function TermChips({ chips, locale }: { chips: Chip[]; locale: Locale }): ReactNode {
  return (
    <ul className={styles.chips}>
      {chips.map(({ term, href, edit }, index) => (
        <li key={index}>
          <a href={href ?? sitePath('search', locale, { term })} {...edit}>
            {term}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The way on from a search that found nothing. */
export function SuggestedTerms(props: { terms: readonly string[]; locale: Locale }): ReactNode {
  const { terms, locale } = props;
  if (terms.length === 0) return null;
  return (
    <div className={styles.suggested}>
      <h2 className={lookClass('note')}>{searchMessages[locale].suggestions}</h2>
      <TermChips chips={terms.map((term) => ({ term }))} locale={locale} />
    </div>
  );
}
