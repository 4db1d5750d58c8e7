import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import type { ModelTypes } from '../../engine/content/model';
import type { SiteFrame } from '../../engine/frame';
import { findPages } from '../../engine/indexing/page-index';
import { log } from '../../engine/log';
import { searchPath } from '../../engine/search-page';
import type { SiteConfig } from '../../engine/site-config';
import { siteTexts } from '../../engine/site-texts';
import { messageOf } from '../../shared/user-error';
import { SearchPage } from '../../ui/search-page';
import type { Site } from '../site';
import { unlisted, type PageRoute, type RouteProps } from './route';

type Params = { locale: string };

/** The search page's own part, for the words and the page number that its address holds. */
export async function searchResults(
  config: SiteConfig,
  locale: string,
  words: unknown,
  typedPage: unknown,
): Promise<{ query: string; node: ReactNode }> {
  const query = typeof words === 'string' ? words.trim() : '';
  const page = Number(/^[1-9]\d{0,2}$/.exec(String(typedPage))?.[0] ?? 1);
  const found = query
    ? await findPages(query, locale, page).catch((error: unknown) => {
        log.error({ cause: messageOf(error) }, 'The pages could not be searched');
        return undefined;
      })
    : undefined;
  const [path, texts] = [searchPath(locale, config), siteTexts(locale, config)];
  return { query, node: <SearchPage key="search" {...{ path, query, page, found, texts }} /> };
}

/** Searches what `pageIndex` holds, with no script in the browser. For `search/[locale]/page.tsx`. */
export function searchRoute<Types extends ModelTypes, Content>(
  site: Site<Types>,
  frame: SiteFrame<Types, Content>,
): PageRoute<Params> {
  const { config } = site.parts;

  async function localeOf({ params }: RouteProps<Params>): Promise<Types['locale']> {
    const { locale } = await params;
    return config.locales.find(({ code }) => code === locale)?.code ?? notFound();
  }

  return {
    async generateMetadata(props) {
      return { ...unlisted, title: siteTexts(await localeOf(props), config).search };
    },

    async Page(props) {
      const [locale, { q, page: typedPage }] = await Promise.all([
        localeOf(props),
        props.searchParams,
      ]);
      const [{ query, node }, surroundings] = await site.whole(() =>
        Promise.all([
          searchResults(config, locale, q, typedPage),
          site.surroundings(locale, frame),
        ]),
      );
      const languages = surroundings.languages.map((language) => ({
        ...language,
        href: searchPath(language.code, config) + (query && `?q=${encodeURIComponent(query)}`),
      }));
      return (
        <frame.View {...surroundings} languages={languages} anchors={[]}>
          {[node]}
        </frame.View>
      );
    },
  };
}
