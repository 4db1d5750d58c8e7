// Words in the three languages, side by side.
import type { Document, TopLevelBlock } from '@contentful/rich-text-types';
import * as build from 'monomer/blocks';

/** The demo is written in these. A locale that is added later falls back to the first. */
export type Locale = 'pt-BR' | 'es' | 'en';

/** A value for each language. A field that is given a bare value has it in Portuguese only. */
export class Translated<Value = string> {
  constructor(readonly values: Readonly<Record<Locale, Value>>) {}

  map<Result>(change: (value: Value, locale: Locale) => Result): Translated<Result> {
    return inEachLanguage((locale) => change(this.values[locale], locale));
  }
}

export function t<Value>(portuguese: Value, spanish: Value, english: Value): Translated<Value> {
  return new Translated({ 'pt-BR': portuguese, es: spanish, en: english });
}

export function inEachLanguage<Value>(make: (locale: Locale) => Value): Translated<Value> {
  return t(make('pt-BR'), make('es'), make('en'));
}

/** Several translated values as one translated list. */
export function list<Value>(...items: Translated<Value>[]): Translated<Value[]> {
  return inEachLanguage((locale) => items.map(({ values }) => values[locale]));
}

/** Rich text. A translated string is a paragraph. */
export function prose(...parts: Translated<string | TopLevelBlock>[]): Translated<Document> {
  return list(...parts).map((blocks) => build.richDocument(...blocks));
}

export function bullets(...items: Translated[]): Translated<TopLevelBlock> {
  return list(...items).map((texts) => build.bullets(...texts));
}
