import { cookies, headers } from 'next/headers';
import { locales } from '../../../codegen/generated/locales';
import type { Locale } from '../../messages';
import { languageCookie } from './sections';

/** The language chosen in the back office, else the browser's. */
export async function staffLocale(): Promise<Locale> {
  const chosen = (await cookies()).get(languageCookie)?.value ?? '';
  const accepted = (await headers()).get('accept-language')?.split(',') ?? [];
  const [locale = 'en'] = [chosen, ...accepted].flatMap((tag) =>
    locales.filter((known) => tag.trim().startsWith(known.slice(0, 2))),
  );
  return locale;
}
