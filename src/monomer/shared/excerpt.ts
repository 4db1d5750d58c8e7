import { fold } from './fold';

export interface ExcerptPart {
  text: string;
  isMatch: boolean;
}

const [before, length] = [16, 70];

/** The passage around the first word that begins like one of the query's, else the opening. */
export function excerpt(text: string, query: string): ExcerptPart[] {
  const wanted = fold(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  // A heading has no full stop to part it from the line after it.
  const flowing = text.replace(/([.!?:…。])?\n/g, (_, stop?: string) =>
    stop ? `${stop} ` : ' · ',
  );
  const parts = Array.from(
    new Intl.Segmenter(undefined, { granularity: 'word' }).segment(flowing),
    ({ segment }) => ({
      text: segment,
      isMatch: wanted.some((word) => fold(segment).startsWith(word)),
    }),
  );
  const start = Math.max(0, parts.findIndex(({ isMatch }) => isMatch) - before);
  const cut = (isCut: boolean): ExcerptPart[] => (isCut ? [{ text: '…', isMatch: false }] : []);
  return [
    ...cut(start > 0),
    ...parts.slice(start, start + length),
    ...cut(start + length < parts.length),
  ];
}
