import { cookies, headers } from 'next/headers';
import { languages, localeOfLanguage } from '../../portal/contracts/account-terms';
import type { Locale } from '../../messages';
import { languageCookie } from './sections';

/** The language chosen in the back office, else the browser's. */
export async function staffLocale(): Promise<Locale> {
  const chosen = (await cookies()).get(languageCookie)?.value ?? '';
  const accepted = (await headers()).get('accept-language')?.split(',') ?? [];
  const [language = 'en'] = [chosen, ...accepted].flatMap((tag) =>
    languages.filter((known) => tag.trim().startsWith(known)),
  );
  return localeOfLanguage[language];
}
