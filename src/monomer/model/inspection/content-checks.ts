import { contentFlaws } from '../../engine/inspection/content-flaws';
import type { Content, ContentFlaw } from '../../engine/inspection/flaws';
import type { SiteConfig } from '../../engine/site-config';
import type { Finding } from './snapshot';

export { linksIn } from '../../engine/inspection/content-flaws';

type Mistake = Exclude<ContentFlaw, { name: 'untranslated' }>;

function messageOf(flaw: Mistake): string {
  const place = `${flaw.type}.${flaw.field} (${flaw.locale}):`;
  switch (flaw.name) {
    case 'required':
      return `${flaw.type}.${flaw.field} is required, and empty.`;
    case 'rule':
      return `${place} ${flaw.breach.details}`;
    case 'backwards':
      return `${place} It must be at least ${JSON.stringify(flaw.start)}.`;
    case 'repeated':
      return `${place} It must be unique, and ${flaw.other} has the same value.`;
    case 'wrongType':
      return `${place} It links to ${flaw.target}, and may not link to a ${flaw.targetType}.`;
    case 'lostLink':
      return `${place} ${flaw.linkType} ${flaw.target} is missing or not published.`;
  }
}

/** All that an entry lacks in other languages is one warning. */
export function checkContent(content: Content, config: SiteConfig): Finding[] {
  const errors: Finding[] = [];
  const lacking = new Map<string, { type: string; fields: string[] }>();
  for (const flaw of contentFlaws(content, config)) {
    const { entryId, type } = flaw;
    if (flaw.name === 'untranslated') {
      const earlier = lacking.get(entryId)?.fields ?? [];
      lacking.set(entryId, {
        type,
        fields: [...earlier, `${flaw.field} (${flaw.locales.join(', ')})`],
      });
    } else {
      const check = flaw.name === 'lostLink' ? 'links' : 'validation';
      errors.push({ check, level: 'error', message: messageOf(flaw), entryId });
    }
  }
  const warnings = [...lacking].map(([entryId, { type, fields }]): Finding => ({
    check: 'translations',
    level: 'warning',
    message: `${type} lacks ${fields.join(', ')}.`,
    entryId,
  }));
  return [...errors, ...warnings];
}
