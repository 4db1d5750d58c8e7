// The few texts that Monomer itself shows on a site.
import { de } from './texts/de';
import { en, type SiteTexts } from './texts/en';
import { es } from './texts/es';
import { fr } from './texts/fr';
import { pt } from './texts/pt';

export type { SiteTexts };

const byLanguage: Record<string, SiteTexts | undefined> = { de, en, es, fr, pt };

interface Speaking {
  code: string;
  texts?: Partial<SiteTexts>;
}

function knownTexts({ code, texts }: Speaking): Partial<SiteTexts> {
  return { ...byLanguage[code.replace(/-.*/, '').toLowerCase()], ...texts };
}

/** The names of the texts that a locale lacks, and shows in English. */
export function missingTexts(locale: Speaking): string[] {
  const known = knownTexts(locale);
  return Object.keys(en).filter((name) => !(name in known));
}

export function siteTexts(code: string, { locales }: { locales: readonly Speaking[] }): SiteTexts {
  return { ...en, ...knownTexts(locales.find((each) => each.code === code) ?? { code }) };
}

export function pageName(number: number, texts: SiteTexts): string {
  return texts.pageNumber.replace('{number}', String(number));
}
