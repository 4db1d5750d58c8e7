import { cache, type ReactNode } from 'react';
import { siteOrigin } from '../../engine/connection';
import type { ModelTypes } from '../../engine/content/model';
import type { SiteFrame } from '../../engine/frame';
import type { ShownPage } from '../../engine/page/further-pages';
import type { Route } from '../../engine/routing/route-table';
import { siteTexts } from '../../engine/site-texts';
import { BlockFailure } from '../../ui/block-failure';
import { preloadFonts } from '../../ui/preload-fonts';
import { StatusPage } from '../../ui/status-page';
import { pageMetadata } from '../seo';
import type { Segments, Site } from '../site';
import { contentsPage } from './contents';
import type { SharedRoute } from './route';

/** A language that lacks a further page of a list leads to its first. */
export function languagePaths({ firstPaths = new Map(), route }: ShownPage): Pick<Route, 'paths'> {
  return { paths: new Map([...firstPaths, ...route.paths]) };
}

/** Every public page of the CMS, for `[[...path]]/page.tsx`. */
export function pageRoute<Types extends ModelTypes, Content>(
  site: Site<Types>,
  frame: SiteFrame<Types, Content>,
): SharedRoute<{ path?: string[] }> {
  const { config } = site.parts;

  /** Once a request, so that the head, the frame and the blocks all show one state of the content. */
  const load = cache((joined: string) =>
    site.whole(async () => {
      const path = [joined];
      const locale = site.localeOf(path);
      const pages = await site.contentsAt(path);
      const page = pages ? undefined : await site.page(path);
      const surroundings = await site.surroundings(locale, frame, page && languagePaths(page));
      return { page, surroundings, contents: pages && (await contentsPage(site, pages, path)) };
    }),
  );

  return {
    // None at build time: each page is rendered on its first visit, and then cached.
    generateStaticParams: () => [],

    async generateMetadata({ params }) {
      const { page } = await load((await params).path?.join('/') ?? '');
      return page ? pageMetadata(page, config, siteOrigin()) : { title: config.name };
    },

    async Page({ params }) {
      preloadFonts();
      const { page, surroundings, contents } = await load((await params).path?.join('/') ?? '');
      const texts = siteTexts(surroundings.locale, config);
      const blocks = page ? site.render(page, <BlockFailure texts={texts} />) : [];
      return (
        <frame.View {...surroundings} anchors={blocks.flatMap(({ anchors }) => anchors ?? [])}>
          {page ? blocks.map(({ node }) => node) : [contents]}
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
