// How a typed term is put to an index.
import { searchIndexes } from 'monomer/search';
import { casCheckDigit, normalCas } from '../../catalogue/identifiers';
import type { IndexName } from '../indexes';
import { lookalikes, spelt, stemmed } from '../words';
import type { Parameters } from './client';

/** What a datasheet prints before the number: CAS No., CAS RN, Nº CAS, Número CAS. */
const casLabel = /^(n\.?[º°o]?\.? ?|n[uú]mero )?cas[\W_]*(n\.?[º°o]?|nr|rn|number)?\W*(?=\d)/i;
const mostLookalikes = 40;

/** The term's part of a search, with any filters that stand for it. */
export type Wording = Omit<Parameters, 'facetFilters'> & { facetFilters?: string[][] };

/** `isApproximate` if nothing has the term as it is written, so that any match is one of a typo. */
export type Reading = Wording & { isApproximate?: boolean };

/** Also without the "(and)" of a blend's INCI name. */
export function withoutLabel(typed: string): string {
  return typed
    .trim()
    .replace(casLabel, '')
    .replace(/\((and|e|y)\)/gi, ' ');
}

/** The digits of a term that is a whole CAS number. */
export function casDigits(typed: string): string | undefined {
  const term = withoutLabel(typed);
  const cas = normalCas(term);
  if (!cas || !/\D/.test(term)) return cas?.endsWith(String(casCheckDigit(cas))) ? term : undefined;
  return cas.replaceAll('-', '');
}

/** How many records each of these finds. */
export async function countsOf(
  indexName: IndexName,
  tries: readonly Parameters[],
): Promise<number[]> {
  const requests = tries.map((each) => ({ ...each, indexName, hitsPerPage: 0 }));
  return (await searchIndexes(requests)).map(({ nbHits = 0 }) => nbHits);
}

/**
 * The strictest reading that finds anything: whole words, then an unfinished last word, then typos.
 * It is chosen with no filter, so that a filter cannot turn one substance into another.
 */
export async function readingOf(
  index: IndexName,
  typed = '',
  shared: Wording = {},
): Promise<Reading> {
  // A whole CAS number is not the start of a longer one, which would be another substance.
  const cas = casDigits(typed);
  if (cas) return { ...shared, query: cas, queryType: 'prefixNone' };
  const term = withoutLabel(typed);
  const words = stemmed(term);
  const last = words.at(-1);
  if (!last) return { ...shared, query: term };

  const strict = { ...shared, typoTolerance: false };
  const whole = (query: string): Wording => ({ ...strict, query, queryType: 'prefixNone' });
  const unfinished =
    /[\p{L}\p{N}]+(?:\p{Pd}[\p{L}\p{N}]+)*(?=[^\p{L}\p{N}]*$)/u.exec(spelt(term))?.[0] ?? '';
  const earlier = words.slice(0, -stemmed(unfinished).length);
  const readings = [
    // A stem is shorter than its word, and as a prefix it would take ethane for ethanol.
    /^\p{L}{4,}$/u.test(last) ? whole(words.join(' ')) : { ...strict, query: words.join(' ') },
    { ...strict, query: [...earlier, unfinished].join(' ') },
  ];
  const counts = await countsOf(index, readings);
  const found = readings.find((_, at) => counts[at]);
  if (found) return found;

  const others = words.flatMap(lookalikes).slice(0, mostLookalikes);
  const isDoubtful = others.length > 0 && (await countsOf(index, others.map(whole))).some(Boolean);
  return { ...(isDoubtful ? strict : shared), query: spelt(term), isApproximate: !isDoubtful };
}
