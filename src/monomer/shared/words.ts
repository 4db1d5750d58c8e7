// What the Studio's search and the backend's word index agree on.
import { fold } from './fold';

export const searchLimits = { length: 200, words: 12 } as const;

/** The words of a text, without case or accents. */
export function wordsOf(text: string): string[] {
  return fold(text.normalize('NFKD')).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

/** Other scripts, such as Chinese, may not set words apart, so these are found anywhere in one. */
export function isSpacedWord(word: string): boolean {
  return /^(?:(?=\p{L})[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}]|\d)+$/u.test(
    word,
  );
}

/** How many of the wanted words begin a word of the text. */
export function countFound(text: string, wanted: readonly string[]): number {
  const words = wordsOf(text);
  const isFound = (start: string): boolean =>
    words.some((word) => (isSpacedWord(start) ? word.startsWith(start) : word.includes(start)));
  return wanted.filter(isFound).length;
}
