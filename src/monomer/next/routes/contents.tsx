import type { ReactNode } from 'react';
import type { ModelTypes } from '../../engine/content/model';
import { decodePath, joinPath } from '../../engine/paths';
import { addressedTypes } from '../../engine/site-config';
import { siteTexts } from '../../engine/site-texts';
import { Contents } from '../../ui/contents';
import type { Address, Segments, Site } from '../site';

/** Of each type, where the list stands in for a home page. */
const newestShown = 12;

/** The list of pages, newest first and by their types. */
export async function contentsPage<Types extends ModelTypes>(
  site: Site<Types>,
  addresses: readonly Address[],
  segments: Segments,
): Promise<ReactNode> {
  const { config } = site.parts;
  const locale = site.localeOf(segments);
  const home = site.homeHref(locale);
  const isHome = decodePath(joinPath(...(segments ?? []))) === home;
  // Types that have one page each share a group.
  const groupOf = ({ contentType }: Address): string => {
    const { slugField, slugFrom } = addressedTypes(config)[contentType] ?? {};
    return (slugField ?? slugFrom) ? contentType : '';
  };
  const types = [...new Set(addresses.map(groupOf))];
  const groups = await Promise.all(
    types.map(async (type) => {
      const all = addresses.filter((address) => groupOf(address) === type).toReversed();
      const shown = isHome ? all.slice(0, newestShown) : all;
      const pages = await site.readOptional(locale, (content) =>
        content.summaries(shown.map((sys) => ({ sys }))),
      );
      return { type, pages: pages ?? shown, isCut: shown.length < all.length };
    }),
  );
  const texts = siteTexts(locale, config);
  return (
    <Contents
      key="contents"
      title={isHome ? config.name : texts.allPages}
      allHref={joinPath(home, config.contentsSlug)}
      {...{ groups, texts }}
    />
  );
}
