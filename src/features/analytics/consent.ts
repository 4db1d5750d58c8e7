export type Consent = 'granted' | 'denied';

const oneYearInSeconds = 365 * 24 * 60 * 60;

export const consentPattern = /(?:^|;\s*)consent=(granted|denied)(?:;|$)/;

/** What the visitor chose about analytics, read from a `Cookie` header or `document.cookie`. */
export function consentIn(cookies: string): Consent | undefined {
  const value = consentPattern.exec(cookies)?.[1];
  return value === 'granted' || value === 'denied' ? value : undefined;
}

export function saveConsent(consent: Consent): void {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `consent=${consent}; Max-Age=${oneYearInSeconds}; Path=/; SameSite=Lax${secure}`;
}
