import { createContext, useEffect, useState, type ReactNode } from 'react';
import { LanguageContext, languages, type Language } from '../language';
import { StudioTheme } from '../theme';
import { Toasts } from './toaster';

const storageKey = 'monomer-studio-language';

export const ChooseLanguageContext = createContext<(language: Language) => void>(() => undefined);

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(languages, code);
}

function preferredLanguage(): Language {
  const wanted = [localStorage.getItem(storageKey) ?? '', ...navigator.languages];
  return wanted.map((tag) => tag.slice(0, 2)).find(isLanguage) ?? 'en';
}

/** The theme, the interface's language and the toasts. */
export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [language, setLanguage] = useState(preferredLanguage);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  function choose(chosen: Language): void {
    setLanguage(chosen);
    localStorage.setItem(storageKey, chosen);
  }

  return (
    <StudioTheme>
      <LanguageContext value={language}>
        <ChooseLanguageContext value={choose}>{children}</ChooseLanguageContext>
        <Toasts />
      </LanguageContext>
    </StudioTheme>
  );
}
