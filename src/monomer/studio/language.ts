import { createContext, use } from 'react';

/** The languages of the Studio's own interface, whatever the content's locales are. */
export const languages = { en: 'English', pt: 'Português', es: 'Español' } as const;

export type Language = keyof typeof languages;

export const LanguageContext = createContext<Language>('en');

export function useLanguage(): Language {
  return use(LanguageContext);
}

/** Interface texts, kept beside their component. A missing translation does not compile. */
export function defineTexts<Texts>(
  texts: { en: Texts } & Record<Language, NoInfer<Texts>>,
): Record<Language, Texts> {
  return texts;
}

export function useTexts<Texts>(texts: Record<Language, Texts>): Texts {
  return texts[useLanguage()];
}
