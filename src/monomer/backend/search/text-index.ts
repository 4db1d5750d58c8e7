import SearchableMap from 'minisearch/SearchableMap';
import { searchLimits } from './errors';
import { PackedLists } from './packed-lists';
import { indexedWords, isCode } from './words';

/** A posting is one number: the record's slot times this, plus the attribute's position. */
const stride = searchLimits.searchableAttributes;

/** From this length, a code that is in the index means only itself, and not longer ones. */
const wholeCodeLength = 5;

/** A typo outweighs any attribute, and an attribute outweighs being only a prefix. */
export const typoCost = 1 << 20;
const rankCost = 1 << 9;

export interface QueryWord {
  word: string;
  isPrefix: boolean;
  maxTypos: number;
}

/** The indexed words that a query's word stands for, with the typos that each takes. */
export interface Expansion {
  word: string;
  terms: Map<string, number>;
}

/** By position among the searchable attributes. One that is not searched has no rank. */
export interface AttributeRule {
  rank: number | undefined;
  allowsTypos: boolean;
}

/**
 * MiniSearch's radix tree finds words by prefix and by edit distance. What it holds for each is a
 * packed list of numbers, so that a query allocates nothing for a record that it does not return.
 */
export class TextIndex {
  private readonly tree = new SearchableMap<number>();
  /** The same lists, for the far quicker exact lookups of indexing. */
  private readonly postings = new Map<string, number>();
  private readonly lists = new PackedLists();

  add(slot: number, attribute: number, text: string): void {
    const posting = slot * stride + attribute;
    for (const word of indexedWords(text)) {
      this.lists.add(this.postings.get(word) ?? this.addWord(word), posting);
    }
  }

  expand({ word, isPrefix, maxTypos }: QueryWord, isLive: (slot: number) => boolean): Expansion {
    const terms = isCode(word) ? new Map<string, number>() : this.misspelt(word, maxTypos);
    const isWholeCode =
      isCode(word) &&
      word.length >= wholeCodeLength &&
      this.lists
        .read(this.postings.get(word))
        .some((posting) => isLive(Math.floor(posting / stride)));
    const exact = isPrefix && !isWholeCode ? this.tree.atPrefix(word).keys() : [word];
    for (const term of exact) terms.set(term, 0);
    return { word, terms };
  }

  /** For each slot, what its best match costs; 0 where there is none. */
  costs({ word, terms }: Expansion, rules: readonly AttributeRule[], slots: number): Int32Array {
    const costs = new Int32Array(slots);
    for (const [term, typos] of terms) {
      const base = typos * typoCost + (term === word ? 1 : 2);
      const byAttribute = rules.map(({ rank, allowsTypos }) =>
        rank === undefined || (typos > 0 && !allowsTypos) ? 0 : base + rank * rankCost,
      );
      for (const posting of this.lists.read(this.postings.get(term))) {
        const cost = byAttribute[posting % stride];
        const slot = Math.floor(posting / stride);
        const best = costs[slot];
        if (cost && (!best || cost < best)) costs[slot] = cost;
      }
    }
    return costs;
  }

  private addWord(word: string): number {
    const list = this.lists.create();
    // A slice of a text would keep all of that text in memory.
    const own = Buffer.from(word).toString();
    this.postings.set(own, list);
    this.tree.set(own, list);
    return list;
  }

  /** Two swapped letters are one typo, where the tree would count two. */
  private misspelt(word: string, maxTypos: number): Map<string, number> {
    const terms = new Map<string, number>();
    const collect = (spelling: string, spent: number): void => {
      for (const [term, [, distance]] of this.tree.fuzzyGet(spelling, maxTypos - spent)) {
        const typos = Math.min(distance + spent, terms.get(term) ?? Infinity);
        if (!isCode(term)) terms.set(term, typos);
      }
    };
    if (maxTypos === 0) return terms;
    collect(word, 0);
    for (let at = 1; at < word.length; at++) {
      const swapped = word.charAt(at) + word.charAt(at - 1);
      collect(word.slice(0, at - 1) + swapped + word.slice(at + 1), 1);
    }
    return terms;
  }
}
