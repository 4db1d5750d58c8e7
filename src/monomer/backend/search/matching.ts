import { SearchError } from './errors';
import { applyFilter } from './filtering';
import type { MemoryIndex } from './memory-index';
import { boostsOf, filterOf, type Query } from './query';
import { defaults, orderOf, sortKeys, type Settings } from './settings';
import { typoCost, type AttributeRule, type Expansion, type QueryWord } from './text-index';
import { isWithin } from './values';
import { queryWords } from './words';

export interface Matches {
  /** 1 in each slot that matches. */
  mask: Uint8Array;
  /** Lower is better. */
  costs: Int32Array;
  expansions: Expansion[];
  /** What the optional filters give each slot, if there are any. Higher is better. */
  scores?: Int32Array;
}

function wordsOf(options: Query): QueryWord[] {
  const { query = '', queryType, typoTolerance, ...sizes } = { ...defaults, ...options };
  const words = queryWords(query);
  const isTolerant = String(typoTolerance) !== 'false';
  const typosIn = ({ length }: string): number =>
    Number(length >= sizes.minWordSizefor1Typo) + Number(length >= sizes.minWordSizefor2Typos);
  return [...new Set(words)].map((word) => ({
    word,
    isPrefix: queryType === 'prefixAll' || (queryType === 'prefixLast' && word === words.at(-1)),
    maxTypos: isTolerant ? typosIn(word) : 0,
  }));
}

function rulesOf(options: Query, { layout }: MemoryIndex): AttributeRule[] {
  const { restrictSearchableAttributes: only = [] } = options;
  const { disableTypoToleranceOnAttributes: exact = [] } = options;
  const isAmong = (path: string, list: string[]): boolean =>
    list.some((attribute) => isWithin(path, attribute));
  const unknown = only.find((name) => !layout.searchable.some(({ path }) => isWithin(path, name)));
  if (unknown !== undefined) {
    throw new SearchError(
      `Invalid restrictSearchableAttributes: ${unknown} is not in searchableAttributes`,
    );
  }
  return layout.searchable.map(({ path, rank }) => ({
    rank: only.length === 0 || isAmong(path, only) ? rank : undefined,
    allowsTypos: !isAmong(path, exact),
  }));
}

function keepFewestTypos({ mask, costs }: Matches, leeway: number): void {
  const typosAt = (slot: number): number => Math.floor((costs[slot] ?? 0) / typoCost);
  let fewest = Infinity;
  for (let slot = 0; slot < mask.length; slot++) {
    if (mask[slot]) fewest = Math.min(fewest, typosAt(slot));
  }
  for (let slot = 0; slot < mask.length; slot++) {
    if (typosAt(slot) > fewest + leeway) mask[slot] = 0;
  }
}

function scoresOf(options: Query, index: MemoryIndex): Int32Array | undefined {
  const boosts = boostsOf(options);
  if (boosts.length === 0) return undefined;
  const scores = new Int32Array(index.ids.length);
  for (const { filter, score } of boosts) {
    const passing = index.everything();
    applyFilter(passing, filter, index);
    for (let slot = 0; slot < passing.length; slot++)
      if (passing[slot]) scores[slot] = score + (scores[slot] ?? 0);
  }
  return scores;
}

/** The records that have every word of the query, and pass its filters. */
export function match(options: Query, index: MemoryIndex): Matches {
  const mask = index.everything();
  applyFilter(mask, filterOf(options), index);
  const rules = rulesOf(options, index);
  const costs = new Int32Array(mask.length);
  const expansions = wordsOf(options).map((word) => index.text.expand(word, index.isLive));
  for (const expansion of expansions) {
    const own = index.text.costs(expansion, rules, mask.length);
    for (let slot = 0; slot < mask.length; slot++) {
      const cost = own[slot];
      if (cost) costs[slot] = cost + (costs[slot] ?? 0);
      else mask[slot] = 0;
    }
  }
  const matches = { mask, costs, expansions, scores: scoresOf(options, index) };
  const { typoTolerance } = options;
  if (expansions.length > 0 && (typoTolerance === 'min' || typoTolerance === 'strict')) {
    keepFewestTypos(matches, typoTolerance === 'min' ? 0 : 1);
  }
  return matches;
}

/** By relevance and then by custom ranking, unless the ranking opens with that or with a sort. */
export function rank(matches: Matches, settings: Settings, index: MemoryIndex): number[] {
  const { mask, costs, expansions, scores } = matches;
  const ordered = index.order(orderOf(settings)).filter((slot) => mask[slot]);
  const [first = ''] = settings.ranking ?? [];
  const isSorted = first === 'custom' || sortKeys([first]).length > 0;
  if ((expansions.length === 0 && !scores) || isSorted) return ordered;
  const cost = (slot: number): number => costs[slot] ?? 0;
  const typos = (slot: number): number => Math.floor(cost(slot) / typoCost);
  const score = (slot: number): number => scores?.[slot] ?? 0;
  return ordered.sort(
    (one, other) =>
      typos(one) - typos(other) || score(other) - score(one) || cost(one) - cost(other),
  );
}
