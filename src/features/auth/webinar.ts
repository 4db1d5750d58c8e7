import type { Locale } from '../../messages';
import { languageOf } from '../../portal/contracts/account-terms';
import { callAccount } from '../session/call-account';
import { setSessionUser } from '../session/use-session';

/** Nothing if it cannot be had. If the session has ended, `useSession` then gives a visitor. */
export async function fetchWebinarUrl(
  entryId: string,
  locale: Locale,
): Promise<string | undefined> {
  const outcome = await callAccount('GET /Account/Webinar/{entryId}', {
    parameters: { entryId },
    query: { idioma: languageOf(locale) },
  });
  if (outcome.ok) return outcome.data.url;
  if (outcome.status === 401) setSessionUser(undefined);
  return undefined;
}
