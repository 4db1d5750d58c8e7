import type { ReactNode } from 'react';
import type { Locale } from '../../../messages';
import type { Results } from '../facets';
import styles from './approximate-note.module.css';
import { searchMessages } from './messages';

/** A typo and another chemical look alike, as nitric and citric do, so a guess says that it is one. */
export function ApproximateNote(props: { results?: Results<unknown>; locale: Locale }): ReactNode {
  const { results, locale } = props;
  if (!results?.isApproximate || results.total === 0) return null;
  return <p className={styles.note}>{searchMessages[locale].approximate}</p>;
}
