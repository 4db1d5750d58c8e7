import { fold } from 'monomer/shared';
import { useEffect, useState } from 'react';
import type { Locale } from '../../messages';
import { longestWindow, type Results } from '../search/facets';
import { useResults } from '../search/ui/use-results';
import type { SampleProduct } from './sample-product';

const pauseMilliseconds = 150;

interface Matches {
  /** Nothing until those of this very term are known. */
  results: Results<SampleProduct> | undefined;
  hasFailed: boolean;
  retry: () => void;
}

/** With no term it asks for nothing. A block's sample gives `among`, in place of the catalogue. */
export function useProductMatches(
  term: string | undefined,
  locale: Locale,
  among?: readonly SampleProduct[],
): Matches {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(term), pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [term]);

  const isWanted = !among && term !== undefined && term === settled;
  const { results, isLoading, hasFailed, retry } = useResults<SampleProduct>(
    isWanted ? `/api/search/samples?${new URLSearchParams({ locale, term })}` : undefined,
    { offset: 0, length: longestWindow },
  );
  const items = among?.filter(({ name }) => fold(name).includes(fold(term ?? '')));
  return {
    results: items ? { items, total: items.length } : isLoading || hasFailed ? undefined : results,
    hasFailed,
    retry,
  };
}
