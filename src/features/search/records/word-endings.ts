import { fold } from 'monomer/shared';

// These keep a record within Algolia's size limit.
const longestWord = 40;
const mostLetters = 2000;

/** A shorter one is a grade, and LS is no part of SLS. */
export const shortestPart = 4;

/**
 * Algolia matches only the start of a word, and every part of a word starts one of its endings.
 * A code has none: a part of it would be another code.
 */
export function wordEndings(texts: readonly string[]): string {
  const words = fold(texts.join(' ')).match(/[\p{L}\p{N}]+/gu) ?? [];
  const endings = words
    .filter((word) => word.length <= longestWord && !/\p{N}/u.test(word))
    .flatMap((word) =>
      [...word].map((_, start, letters) => letters.slice(start).join('')).slice(1),
    );
  return [...new Set(endings.filter(({ length }) => length >= shortestPart))]
    .join(' ')
    .slice(0, mostLetters);
}
