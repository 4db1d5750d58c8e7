import {
  addressFindings,
  routesOf,
  unansweredPaths,
} from '../../engine/inspection/address-findings';
import type { Content } from '../../engine/inspection/flaws';
import { flawTexts } from '../../engine/routing/address-flaws';
import type { SiteConfig } from '../../engine/site-config';
import type { Finding } from './snapshot';

export function checkAddresses(
  content: Content,
  config: SiteConfig,
  siteOrigin?: string,
): Finding[] {
  const table = routesOf(content, config, siteOrigin);
  const inContent = addressFindings(content, table).map(
    ({ entryId, type, field, locale, flaw }): Finding => ({
      check: 'links',
      level: 'error',
      entryId,
      message: `${type}.${field} (${locale}): ${flawTexts[flaw.name](flaw.path)}`,
    }),
  );
  const inCode = unansweredPaths(table).map((path): Finding => ({
    check: 'links',
    level: 'warning',
    message: `The site links to ${path}, and no published page has that address.`,
  }));
  return [...inContent, ...inCode];
}
