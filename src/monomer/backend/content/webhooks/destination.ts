import type { WebhookSettings } from './definition';

/** The site that runs beside a backend. */
export interface OwnSite {
  origin: string;
  environment: string;
}

/**
 * A site's webhook goes to the site of whichever backend sends it, so it never depends on one
 * machine. Nothing if it is for the site of another environment, whose own backend sends it.
 */
export function destinationOf(
  { url, siteOf }: WebhookSettings,
  site?: OwnSite,
): string | undefined {
  if (!siteOf || !site) return url;
  if (siteOf !== site.environment) return undefined;
  const { pathname, search } = new URL(url);
  return site.origin + pathname + search;
}
