// One form for the ways in which people write a word, in records and in queries alike.
import { fold } from 'monomer/shared';

const greek: Record<string, string> = {
  α: 'alpha',
  β: 'beta',
  ß: 'beta',
  γ: 'gamma',
  δ: 'delta',
  ε: 'epsilon',
  κ: 'kappa',
  λ: 'lambda',
  ω: 'omega',
};

/** Other short words stay as they are: they are often grades, and SLES is no plural of SLE. */
const shortPlurals = new Map(
  Object.entries({
    gums: 'gum',
    oils: 'oil',
    gels: 'gel',
    geis: 'gel',
    sais: 'sal',
    dyes: 'dye',
    fats: 'fat',
  }),
);

const plurals: [RegExp, string][] = [
  [/(?<=[cs]|\w{4})oes$/, 'ao'],
  [/(?<=\w{3}[aeo])is$/, 'l'],
  [/ies$/, 'y'],
  [/(?<=[xlnrz]|[cs]h|ss)es$/, ''],
  [/(?<![su])s$/, ''],
];

/** Lower case with no accents, and Greek letters spelt out. */
export function spelt(text: string): string {
  return fold(text.replace(/[™℠®]/g, ' ')).replace(
    /[αβγδεκλω]|ß(?=-)/g,
    (sign) => ` ${greek[sign]} `,
  );
}

/** Also joins an INCI name with its Portuguese and Spanish forms, as glycerin with glicerina. */
function stem(word: string): string {
  if (word.length < 5) return shortPlurals.get(word) ?? word;
  const [plural = /$/, singular = ''] = plurals.find(([ending]) => ending.test(word)) ?? [];
  return word
    .replace(plural, singular)
    .replaceAll('ph', 'f')
    .replaceAll('th', 't')
    .replaceAll('y', 'i')
    .replace(/(.)\1/g, '$1')
    .replace(/(?<=.{4})[aeo]$/, '');
}

/** The text's words, each in its one form. Those with a digit are codes, and stay. */
export function stemmed(text: string): string[] {
  const words = spelt(text).match(/[\p{L}\p{N}]+(?:\p{Pd}[\p{L}\p{N}]+)*/gu) ?? [];
  return words.flatMap((word) =>
    /\d/.test(word) ? word.replace(/\b\p{L}+\b/gu, stem) : word.split(/\p{Pd}/u).map(stem),
  );
}

/** For an attribute that is searched beside the texts themselves, so only what differs. */
export function stemsOf(texts: readonly (string | undefined)[]): string {
  const whole = texts.join(' ');
  const written = new Set(fold(whole).match(/[\p{L}\p{N}]+/gu));
  return [...new Set(stemmed(whole))].filter((word) => !written.has(word)).join(' ');
}

/** The same for two names that differ only in spelling, signs and the order of their words. */
export function nameKey(name: string): string {
  const words = stemmed(name).filter((word) => word !== 'de');
  return words
    .map((word) => word.replace(/\p{Pd}/gu, ''))
    .sort()
    .join(' ')
    .slice(0, 200);
}

/** What turns one substance's name into another's, with a letter or two. */
const swaps: [RegExp, string[]][] = [
  [/^m?(?=et(il|an|ox))/, ['', 'm']],
  [/^(di|tri|iso|bi)?(?=.{5})/, ['', 'di', 'tri', 'bi']],
  [/(at|it|id|et|ur)$/, ['at', 'it', 'id', 'et', 'ur']],
  [/(ol|al|an|en|in|on|il)$/, ['ol', 'al', 'an', 'en', 'in', 'on', 'il']],
];

/** The stems that a typo would take this one for, though they name other substances. */
export function lookalikes(word: string): string[] {
  if (word.length < 5 || /\d/.test(word)) return [];
  const all = swaps.flatMap(([part, others]) => others.map((other) => word.replace(part, other)));
  return [...new Set(all)].filter((other) => other !== word);
}

/** For short lists that are searched with no index: each word is in the text, in any order. */
export function hasWords(text: string, term: string): boolean {
  const written = spelt(text);
  const words = spelt(term).match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.length === 0) return written.includes(spelt(term).trim());
  const lacking = words.filter((word) => !written.includes(word));
  const stems = lacking.length > 0 ? stemmed(text) : [];
  return lacking.flatMap(stemmed).every((word) => stems.includes(word));
}
