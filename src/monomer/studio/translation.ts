// A project's own language for the Studio: each English text, with what it says in that language.
import { isRecord, listOf } from '../shared/values/json';

/** `{0}` and `{1}` stand for values. A text with a number may have a form for each plural category. */
export type Translation = Readonly<Record<string, string | Partial<Record<string, string>>>>;

interface Added {
  code: string;
  translation: Translation;
}

function isFunction(text: unknown): text is (...values: unknown[]) => unknown {
  return typeof text === 'function';
}

function keyOf(text: unknown): string {
  if (!isFunction(text)) return String(text);
  return String(text(...Array.from({ length: text.length }, (_, index) => `{${index}}`)));
}

/** What a translator is given. */
export function keysIn(texts: unknown): string[] {
  if (typeof texts !== 'object' || texts === null) return texts ? [keyOf(texts)] : [];
  return Object.values(texts).flatMap(keysIn);
}

function say(key: string, values: unknown[], { code, translation }: Added): string | undefined {
  const found = Object.hasOwn(translation, key) ? translation[key] : undefined;
  const count = values.find((value) => typeof value === 'number') ?? NaN;
  const text =
    typeof found === 'object'
      ? found[new Intl.PluralRules(code).select(count)] || found.other
      : found;
  return text?.replace(/\{(\d)\}/g, (_whole, index: string) => String(values[Number(index)]));
}

function translate(english: unknown, standIn: unknown, added: Added): unknown {
  if (Array.isArray(english))
    return listOf(english).map((text, index) => translate(text, listOf(standIn)[index], added));
  if (isRecord(english) && isRecord(standIn)) {
    const texts = Object.keys(english).map((key) => [
      key,
      translate(english[key], standIn[key], added),
    ]);
    return Object.fromEntries(texts);
  }
  if (!isFunction(standIn)) return say(keyOf(english), [], added) || standIn;
  return (...values: unknown[]) => say(keyOf(english), values, added) || standIn(...values);
}

/** What the translation lacks, or leaves empty, is `standIn`'s. */
export function translated<Texts extends object>(
  english: Texts,
  standIn: Texts,
  added: Added,
): Texts {
  return Object.assign({}, standIn, translate(english, standIn, added));
}
