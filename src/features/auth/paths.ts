import type { Locale } from '../../messages';
import { sitePath } from '../site-paths';

export const returnParameter = 'callbackUrl';

/** The login page, which then leads back to a path of this site. */
export function loginPath(locale: Locale, returnTo: string): string {
  return sitePath('login', locale, { [returnParameter]: returnTo });
}

/** The page that opens a document's file, or lists its files if it has several. */
export function documentPath(documentId: string, locale: Locale, inline = false): string {
  const area = sitePath('userHome', locale).replace(/home$/, '');
  return `${area}files/${encodeURIComponent(documentId)}${inline ? '?inline=true' : ''}`;
}

/** The path, query and fragment of `target` if it is on this site. */
export function ownPath(target: string | null): string | undefined {
  const origin = 'https://site.invalid';
  if (!target?.startsWith('/') || !URL.canParse(target, origin)) return undefined;
  const url = new URL(target, origin);
  // "/.//host" stays on this origin, yet its path would name another.
  if (url.origin !== origin || url.pathname.startsWith('//')) return undefined;
  return url.pathname + url.search + url.hash;
}
