import type { ReactNode } from 'react';
import type { ModelTypes } from '../../engine/content/model';
import type { SiteFrame } from '../../engine/frame';
import { siteTexts } from '../../engine/site-texts';
import { BlockFailure } from '../../ui/block-failure';
import { preloadFonts } from '../../ui/preload-fonts';
import { StatusPage } from '../../ui/status-page';
import type { Segments, Site } from '../site';
import { contentsPage } from './contents';
import type { SharedRoute } from './route';

/** Every public page of the CMS, for `[[...path]]/page.tsx`. */
export function pageRoute<Types extends ModelTypes, Content>(
  site: Site<Types>,
  frame: SiteFrame<Types, Content>,
): SharedRoute<{ path?: string[] }> {
  const { config } = site.parts;
  return {
    // None at build time: each page is rendered on its first visit, and then cached.
    generateStaticParams: () => [],

    async generateMetadata({ params }) {
      const { path } = await params;
      return (await site.contentsAt(path)) ? { title: config.name } : site.metadata(path);
    },

    async Page({ params }) {
      preloadFonts();
      const { path } = await params;
      const locale = site.localeOf(path);
      const texts = siteTexts(locale, config);
      const pages = await site.contentsAt(path);
      const page = pages ? undefined : await site.page(path);
      const paths = new Map([...(page?.firstPaths ?? []), ...(page?.route.paths ?? [])]);
      const surroundings = await site.surroundings(locale, frame, { paths });
      const blocks = page ? site.render(page, <BlockFailure texts={texts} />) : [];
      return (
        <frame.View {...surroundings} anchors={blocks.flatMap(({ anchors }) => anchors ?? [])}>
          {pages ? [await contentsPage(site, pages, path)] : blocks.map(({ node }) => node)}
        </frame.View>
      );
    },
  };
}

/**
 * For `not-found.tsx`, which shows only where the front server does not give its own 404 page. Next
 * sends it along with every page, so it has no frame.
 */
export function notFoundPage<Types extends ModelTypes>(
  site: Site<Types>,
  path: () => Promise<Segments>,
): () => Promise<ReactNode> {
  return async function NotFound() {
    return (
      <main>
        <StatusPage status={404} locale={site.localeOf(await path())} config={site.parts.config} />
      </main>
    );
  };
}
