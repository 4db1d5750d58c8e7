import type { SiteConfig } from '../../engine/site-config';
import { missingTexts } from '../../engine/site-texts';
import type { Finding } from './snapshot';

/** A site's own missing texts are compile errors. These are the ones that Monomer shows. */
export function checkTexts({ locales }: SiteConfig): Finding[] {
  return locales.flatMap((locale): Finding[] => {
    const names = missingTexts(locale).join(', ');
    const message = `${locale.code} shows these texts in English: ${names}. Give that locale \`texts\` in src/site.config.ts.`;
    return names ? [{ check: 'translations', level: 'warning', message }] : [];
  });
}
