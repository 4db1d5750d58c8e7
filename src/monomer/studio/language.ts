import { createContext, use, useMemo } from 'react';
import { translated, type Translation } from './translation';

/** The languages that the Studio's interface comes in, whatever the content's locales are. */
export const languages = { en: 'English', pt: 'Português', es: 'Español' } as const;

export type Language = keyof typeof languages;

/** The languages that a project adds, by their codes. */
export type Translations = Readonly<Record<string, Translation>>;

export const LanguageContext = createContext<{ code: string; translation?: Translation }>({
  code: 'en',
});

/** Of the modules that are loaded. */
export const englishTexts: unknown[] = [];

/** The chosen language's code, for dates and numbers. */
export function useLanguage(): string {
  return use(LanguageContext).code;
}

function isBuiltIn(code: string): code is Language {
  return Object.hasOwn(languages, code);
}

/** English stands in for a language that the project has added. */
export function useBuiltInLanguage(): Language {
  const code = useLanguage();
  return isBuiltIn(code) ? code : 'en';
}

/** Interface texts, kept beside their component. A missing translation does not compile. */
export function defineTexts<Texts extends object>(
  texts: { en: Texts } & Record<Language, NoInfer<Texts>>,
): Record<Language, Texts> {
  englishTexts.push(texts.en);
  return texts;
}

export function useTexts<Texts extends object>(texts: Record<Language, Texts>): Texts {
  const { code, translation } = use(LanguageContext);
  const own = texts[useBuiltInLanguage()];
  return useMemo(
    () => (translation ? translated(texts.en, own, { code, translation }) : own),
    [texts, own, code, translation],
  );
}
