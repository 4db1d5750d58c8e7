// A word with a digit in it is a code. Its hyphens are ignored, and it is never misspelt.
import { fold } from '../../shared/fold';

/** Letters and digits, with any hyphens between them. */
export const compound = /[\p{L}\p{N}\p{M}]+(?:[-‐-–−][\p{L}\p{N}\p{M}]+)*/gu;

const hyphen = /[-‐-–−]/u;
const longestWord = 100;
const mostJoinedParts = 6;

export function plainForm(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  // Otherwise the sign would turn into letters of the brand's name.
  return fold(text.replace(/[™℠]/g, ' ').normalize('NFKD')).replace(/\p{M}/gu, '');
}

export function isCode(word: string): boolean {
  return /\d/.test(word);
}

function compoundsOf(text: string): string[] {
  return plainForm(text).match(compound) ?? [];
}

function indexedForms(word: string): string[] {
  if (!hyphen.test(word)) return [word];
  const parts = word.split(hyphen);
  const whole = parts.join('');
  // A part of a registry number says nothing, and could be a whole other number.
  if (/^\d+$/.test(whole)) return [whole];
  if (!isCode(whole) || parts.length > mostJoinedParts) return [...parts, whole];
  return parts.flatMap((_, start) =>
    parts.slice(start).map((_, extra) => parts.slice(start, start + extra + 1).join('')),
  );
}

/** Every word by which a text can be found. */
export function indexedWords(text: string): string[] {
  return compoundsOf(text)
    .flatMap(indexedForms)
    .map((word) => word.slice(0, longestWord));
}

export function queryWords(query: string): string[] {
  return compoundsOf(query)
    .flatMap((word) => (isCode(word) ? word.split(hyphen).join('') : word.split(hyphen)))
    .map((word) => word.slice(0, longestWord));
}
