import { languages, localeOfLanguage } from '../../portal/contracts/account-terms';
import type { EventRequest } from '../../portal/contracts/events';
import type { EventName } from '../../portal/contracts/portal-terms';
import { accountUrl } from '../session/call-account';
import { loadSession } from '../session/use-session';
import { consentIn } from './consent';

/** What an event says of its subject. `track` adds the language, the address and the search term. */
export interface EventFacts {
  pageCategory: string;
  contentfulId?: string;
  productName?: string;
  itemName?: string;
}

const longestAddress = 2000;
const longestTerm = 100;

/** The search that this page shows, or that led to it. */
function searchTerm(): string {
  const addresses = [location.href, document.referrer].filter((each) =>
    each.startsWith(`${location.origin}/`),
  );
  const queries = addresses.map((address) => new URL(address).searchParams);
  const term = queries.map((query) => query.get('term') ?? query.get('q')).find(Boolean);
  return term?.slice(0, longestTerm) ?? '';
}

async function send(name: EventName, facts: EventFacts): Promise<void> {
  const { contentfulId = '', productName = '', itemName = '', pageCategory } = facts;
  const event: EventRequest = {
    name,
    context: location.pathname.slice(0, longestAddress),
    data: {
      ...{ pageCategory, contentfulId, productName, itemName },
      language:
        languages.find((each) => localeOfLanguage[each] === document.documentElement.lang) ?? '',
      url: location.href.slice(0, longestAddress),
      term: searchTerm(),
    },
  };
  if (!(await loadSession()).user) return;
  await fetch(accountUrl('POST /Event', {}), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(event),
    keepalive: true,
  });
}

/** Does nothing without consent and a signed-in user. Its failure never reaches the visitor. */
export function track(name: EventName, facts: EventFacts): void {
  const isRehearsal = /^\/(blocks|preview)(\/|$)/.test(location.pathname);
  const hasConsent = consentIn(document.cookie) === 'granted';
  if (isRehearsal || !hasConsent) return;
  send(name, facts).catch(() => undefined);
}
