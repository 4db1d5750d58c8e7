import type { Expansion } from './text-index';
import { isObject } from './values';
import { compound, plainForm, indexedWords } from './words';

export interface Highlighter {
  expansions: readonly Expansion[];
  highlightPreTag: string;
  highlightPostTag: string;
}

export interface Highlight {
  value: string;
  matchLevel: 'none' | 'partial' | 'full';
  matchedWords: string[];
  fullyHighlighted?: boolean;
}

/** How much of a written word spells a folded prefix, its accents and hyphens included. */
function lengthOfPrefix(written: string, prefix: string): number {
  let spelt = 0;
  let length = 0;
  for (const character of written) {
    const size = plainForm(character).replace(/[^\p{L}\p{N}]/gu, '').length;
    if (spelt >= prefix.length && !/\p{M}/u.test(character)) break;
    spelt += size;
    length += character.length;
  }
  return length;
}

export function highlightText(text: string, highlighter: Highlighter): Highlight {
  const { expansions, highlightPreTag: open, highlightPostTag: close } = highlighter;
  const matched = new Set<string>();

  function mark(written: string): string | undefined {
    const term = indexedWords(written).reduce((a, b) => (b.length > a.length ? b : a), '');
    const found = expansions.filter(({ terms }) => terms.has(term));
    if (found.length === 0) return undefined;
    for (const { word } of found) matched.add(word);
    const lengths = found.map(({ word }) =>
      term.startsWith(word) ? lengthOfPrefix(written, word) : written.length,
    );
    const length = Math.max(...lengths);
    return open + written.slice(0, length) + close + written.slice(length);
  }

  const markParts = (written: string): string =>
    written.replace(/[\p{L}\p{N}\p{M}]+/gu, (part) => mark(part) ?? part);
  const value = text.replace(compound, (written) => {
    const byParts = /\p{L}/u.test(written) ? markParts(written) : written;
    return byParts === written ? (mark(written) ?? written) : byParts;
  });
  if (matched.size === 0) return { value, matchLevel: 'none', matchedWords: [] };
  return {
    value,
    matchLevel: matched.size === expansions.length ? 'full' : 'partial',
    matchedWords: expansions.map(({ word }) => word).filter((word) => matched.has(word)),
    fullyHighlighted: value.replaceAll(`${close} ${open}`, ' ') === open + text + close,
  };
}

/** The same shape as the value, with a highlight in place of each text and number. */
export function highlight(value: unknown, highlighter: Highlighter): unknown {
  if (Array.isArray(value)) return value.map((item) => highlight(item, highlighter));
  if (isObject(value)) {
    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([key, inner]) => [key, highlight(inner, highlighter)]));
  }
  const isText = typeof value === 'string' || typeof value === 'number';
  return isText ? highlightText(String(value), highlighter) : undefined;
}
