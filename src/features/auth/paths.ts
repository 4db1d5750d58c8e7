import type { Locale } from '../../messages';
import { returnParameter, returnPathOf, returnQuery } from '../../portal/contracts/return-path';
import { sitePath, type PageName } from '../site-paths';

/** The login page, which then leads back to a path of this site. */
export function loginPath(locale: Locale, returnTo: string): string {
  return sitePath('login', locale, { [returnParameter]: returnTo });
}

/** The page that opens a document's file, or lists its files if it has several. */
export function documentPath(documentId: string, locale: Locale, inline = false): string {
  const area = sitePath('userHome', locale).replace(/home$/, '');
  return `${area}files/${encodeURIComponent(documentId)}${inline ? '?inline=true' : ''}`;
}

/** Passes on the return address that the query `search` holds. Going home gives it up. */
export function onwardPath(page: PageName, locale: Locale, search: string): string {
  return sitePath(page, locale, page === 'home' ? {} : returnQuery(returnPathOf(search)));
}
