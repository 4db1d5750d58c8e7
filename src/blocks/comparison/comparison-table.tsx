import { ButtonLink, lookClass } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { type Compared } from '../../features/catalogue/compared';
import {
  comparedIds,
  compareLimit,
  compareParameter,
  compareQuery,
} from '../../features/compare/comparison';
import { setSelection, unpick, useSelection } from '../../features/compare/selection';
import { EmptyState, LoadFailure } from '../../features/controls/states';
import { useUrlState } from '../../features/controls/use-url-state';
import { sitePath } from '../../features/site-paths';
import type { Locale } from '../kit';
import styles from './comparison.module.css';
import { FactGrid } from './fact-grid';
import { messages } from './messages';

interface Props {
  locale: Locale;
  /** The gallery's. With none, an address that names no product shows those that are ticked. */
  initial: Compared[];
  /** The heading. */
  children: ReactNode;
}

async function fetchCompared(url: string): Promise<Compared[]> {
  const response = await fetch(url, { signal: AbortSignal.timeout(15_000) });
  if (!response.ok) throw new Error(`The comparison answered ${response.status}.`);
  const compared: Compared[] = await response.json();
  return compared;
}

export default function ComparisonTable({ locale, initial, children }: Props): ReactNode {
  const texts = messages[locale];
  const [query, changeUrl] = useUrlState();
  const [start, setStart] = useState(initial);
  const picked = useSelection();
  const named = comparedIds(query);
  const ids = named.length > 0 || initial.length > 0 ? named : picked.map(({ id }) => id);
  const url = ids.length > 0 && `/api/compare?locale=${locale}&${compareQuery(ids)}`;
  const { data, error, isLoading, mutate } = useSWR<Compared[], Error>(url, fetchCompared, {
    keepPreviousData: true,
    shouldRetryOnError: false,
    revalidateOnFocus: false,
  });
  const products = url ? (data ?? []).filter(({ id }) => ids.includes(id)) : start;
  const onlyDifferences = query.has('differences') && products.length > 1;
  const catalogue = sitePath('products', locale);

  function remove(id: string): void {
    unpick(id);
    if (named.length > 0) changeUrl({ [compareParameter]: ids.filter((each) => each !== id) });
    else setStart(start.filter((each) => each.id !== id));
  }

  function pickThese(): void {
    setSelection(products.map(({ id, name }) => ({ id, name })));
  }

  function content(): ReactNode {
    if (error) return <LoadFailure locale={locale} onRetry={() => void mutate()} />;
    if (products.length === 0 && isLoading) return <p role="status">{texts.loading}</p>;
    if (products.length === 0) {
      return (
        <EmptyState title={texts.empty} hint={url ? texts.gone : texts.hint}>
          <ButtonLink href={catalogue}>{texts.browse}</ButtonLink>
        </EmptyState>
      );
    }
    return (
      <>
        <div className={styles.tools}>
          {products.length > 1 && (
            <label>
              <input
                type="checkbox"
                checked={onlyDifferences}
                onChange={({ target }) =>
                  changeUrl({ differences: target.checked ? 1 : undefined }, { replace: true })
                }
              />
              {texts.onlyDifferences}
            </label>
          )}
          {!isLoading && products.length < ids.length && (
            <p className={lookClass('note')}>{texts.gone}</p>
          )}
          {new Set(query.getAll(compareParameter)).size > compareLimit && (
            <p className={lookClass('note')}>{texts.tooMany}</p>
          )}
          {products.length < compareLimit && (
            <ButtonLink
              href={catalogue}
              look="quiet"
              onClick={pickThese}
              onAuxClick={pickThese}
              onContextMenu={pickThese}
            >
              {texts.add}
            </ButtonLink>
          )}
        </div>
        <FactGrid
          products={products}
          onlyDifferences={onlyDifferences}
          locale={locale}
          onRemove={remove}
        />
      </>
    );
  }

  return (
    <div className={styles.comparison}>
      {children}
      {content()}
    </div>
  );
}
