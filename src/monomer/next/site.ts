import type { Metadata } from 'next';
import { notFound, permanentRedirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { z } from 'zod';
import { renderBlocks, type RenderedBlock } from '../engine/blocks/render';
import { siteOrigin } from '../engine/connection';
import { cacheTags, Dependencies } from '../engine/content/cache-tags';
import { commonReads, type CommonReads } from '../engine/content/common-reads';
import type { ModelTypes } from '../engine/content/model';
import { publicationGate } from '../engine/content/publication-gate';
import type { ContentSource } from '../engine/content/source';
import { fieldValue } from '../engine/content/types';
import type { Language, SiteFrame, Surroundings } from '../engine/frame';
import { frontDoor } from '../engine/front-door';
import { fallbackImage } from '../engine/images';
import { ContentReader } from '../engine/loading/reader';
import { log } from '../engine/log';
import { managementClient } from '../engine/management';
import { FurtherPages, type ShownPage } from '../engine/page/further-pages';
import { loadPage } from '../engine/page/load-page';
import { sitemapOf } from '../engine/page/sitemap';
import {
  decodePath,
  encodePath,
  homePath,
  joinPath,
  localeOfPath,
  mayListPages,
} from '../engine/paths';
import { previewed } from '../engine/preview/previewed';
import { numberedPageAt } from '../engine/routing/numbered-pages';
import type { Route, RouteTable } from '../engine/routing/route-table';
import { servicesOf, type Services } from '../engine/services';
import { addressedTypes } from '../engine/site-config';
import type { SiteParts } from '../engine/site-parts';
import { messageOf } from '../shared/user-error';
import { serveAsset, serveFallbackImage } from './asset-route';
import { withCacheTags } from './page-cache';
import { siteForIsland } from './preview/site-access';
import { pageMetadata } from './seo';
import { receiveWebhook } from './webhook';

export type Page<Types extends ModelTypes> = ShownPage<Types['locale']>;

export interface Address {
  id: string;
  href: string;
  contentType: string;
}

/** The segments of a catch-all route, as Next passes them. */
export type Segments = readonly string[] | undefined;

/** The content that a request reads: what is published, or a preview's state. */
interface View {
  source: ContentSource;
  table: RouteTable;
  kept?: CommonReads;
}

/** One site, as its Next routes use it. Creating it contacts nothing, so a build needs no CMS. */
export class Site<Types extends ModelTypes> {
  constructor(readonly parts: SiteParts<Types>) {}

  /** Lets the front server answer unknown paths and start the indexer. Call it as the server starts. */
  openFrontDoor(): void {
    // A site that was killed, or that missed a webhook, catches up by itself.
    frontDoor.onOpen = () => {
      if (!frontDoor.indexes?.length) return;
      void import('./indexing').then(({ siteFollower }) => siteFollower(this.parts)?.watch());
    };
    frontDoor.site = {
      isUnknown: async (urlPath) => {
        const { routes } = this.services;
        const path = decodePath(urlPath);
        if (routes.known?.answers(path) || mayListPages(path, this.parts.config)) return false;
        const current = await routes.soon().catch(() => undefined);
        if (!current || current.table.answers(path)) return false;
        const numbered = numberedPageAt(path, current.table);
        if (!numbered) return true;
        const further = this.furtherPages(this.published(current.table), new Dependencies());
        return !(await further.has(numbered).catch(() => true));
      },
      statusPage: (urlPath, status) => `/status-page/${this.localeOf([urlPath])}/${status}`,
      previewedBy: (query) => siteForIsland(this.parts, query),
    };
  }

  localeOf(segments: Segments): Types['locale'] {
    return localeOfPath(pathOf(segments), this.parts.config).code;
  }

  /** The page at a path. It ends the render with a redirect or a 404 where there is none. */
  page(segments: Segments): Promise<Page<Types>> {
    return this.whole(() => this.pageAt(pathOf(segments), false, publicationGate.count));
  }

  /** The same for a private page, by its whole path. The caller has checked the visitor. */
  privatePage(segments: Segments): Promise<Page<Types>> {
    return this.whole(() => this.pageAt(pathOf(segments), true, publicationGate.count));
  }

  /** The public page at a path, or the address that the path redirects to, or nothing. */
  find(segments: Segments): Promise<Page<Types> | string | undefined> {
    return this.whole(() => this.lookUp(pathOf(segments), false, new Dependencies()));
  }

  async isPrivate(segments: Segments): Promise<boolean> {
    const { table } = await this.view(new Dependencies());
    return table.byPath.get(pathOf(segments))?.isPrivate ?? false;
  }

  /** Makes several reads see one state: if a publication comes between them, all are done again. */
  whole<Result>(read: () => Promise<Result>): Promise<Result> {
    return publicationGate.whole(read);
  }

  async metadata(segments: Segments): Promise<Metadata> {
    return pageMetadata(await this.page(segments), this.parts.config, siteOrigin());
  }

  render({ blocks, locale, results }: Page<Types>, failureNotice: ReactNode): RenderedBlock[] {
    const { registry } = this.parts;
    const report = log.warn.bind(log);
    return renderBlocks(blocks, { registry, locale, results, failureNotice, report });
  }

  /**
   * Reads content that a page can do without, such as menus. A failure gives nothing. With a `name`,
   * the result is read once for all pages, which must leave it unchanged.
   */
  readOptional<Result>(
    locale: Types['locale'],
    read: (content: ContentReader<Types>) => Promise<Result>,
    name?: string,
  ): Promise<Result | undefined> {
    return withCacheTags((dependencies) =>
      this.read(locale, read, name, dependencies).catch((error: unknown) => {
        log.error({ cause: messageOf(error) }, 'Content around the page could not be loaded');
        dependencies.isDegraded = true;
        return undefined;
      }),
    );
  }

  /** Reads content for a route handler, where a failure throws. A `name` keeps it in the same way. */
  async read<Result>(
    locale: Types['locale'],
    read: (content: ContentReader<Types>) => Promise<Result>,
    name?: string,
    page = new Dependencies(),
  ): Promise<Result> {
    const load = (dependencies: Dependencies): Promise<Result> =>
      this.reader(locale, dependencies).then(read);
    const isKept = name && !(await previewed());
    return this.whole(() =>
      isKept ? commonReads.get(`${name} ${locale}`, page, load) : load(page),
    );
  }

  homeHref(locale: Types['locale']): string {
    return homePath(locale, this.parts.config);
  }

  /** The same page in each language, else that language's home. */
  languages(current: Types['locale'], route?: Pick<Route, 'paths'>): Language[] {
    return this.parts.config.locales.map(({ code, name }) => {
      const href = encodePath(route?.paths.get(code) ?? this.homeHref(code));
      return { code, name, href, isCurrent: code === current };
    });
  }

  /** What a frame needs around any page of a locale. */
  async surroundings<Content>(
    locale: Types['locale'],
    { load }: Pick<SiteFrame<Types, Content>, 'load'>,
    route?: Pick<Route, 'paths'>,
  ): Promise<Surroundings<Types['locale'], Content>> {
    const content = load && (await this.readOptional(locale, load, 'frame'));
    const languages = this.languages(locale, route);
    return { locale, homeHref: this.homeHref(locale), languages, content };
  }

  /** The pages to list, if this path shows the list and no page has taken it. */
  async contentsAt(segments: Segments): Promise<Address[] | undefined> {
    const path = pathOf(segments);
    if (!mayListPages(path, this.parts.config)) return undefined;
    const pages = await this.addresses(this.localeOf(segments));
    return pages.some(({ href }) => href === encodePath(path)) ? undefined : pages;
  }

  /** The public pages of a locale, for a list of them. */
  addresses(locale: Types['locale']): Promise<Address[]> {
    return withCacheTags(async (dependencies) => {
      dependencies.add(...Object.keys(addressedTypes(this.parts.config)).map(cacheTags.type));
      const { byPath } = (await this.view(dependencies)).table;
      return [...byPath]
        .filter(([path, route]) => !route.isPrivate && route.paths.get(locale) === path)
        .map(([path, { id, contentType }]) => ({ id, href: encodePath(path), contentType }));
    });
  }

  async sitemap({ url }: Request): Promise<Response> {
    const part = new URL(url).searchParams.get('part');
    const { table } = await this.whole(() => this.services.routes.soon());
    return sitemapOf(table, siteOrigin(), part);
  }

  /**
   * Ready once the route table has been read; cached pages then outlive an outage. It goes by what
   * the CMS answered lately, since a monitor's own calls would use up a hosted quota.
   */
  async health(): Promise<Response> {
    const { routes, source } = this.services;
    const isDue = source.client.secondsSinceAsked > source.connection.quietSeconds;
    if (isDue || !routes.known) await routes.soon().catch(() => undefined);
    const ready = routes.known !== undefined;
    const body = { ready, cms: ready && source.client.isUp ? 'up' : 'down' };
    return Response.json(body, { status: ready ? 200 : 503 });
  }

  async asset(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname !== fallbackImage.url) return serveAsset(request, this.parts);
    const chosen = await this.chosenFallback().catch(() => undefined);
    return serveFallbackImage(request, chosen, this.services.source.connection);
  }

  webhook(request: Request): Promise<Response> {
    const { services } = this;
    const token = process.env.CONTENTFUL_MANAGEMENT_TOKEN;
    const management = token ? managementClient(services.source.connection, token) : undefined;
    return receiveWebhook(request, { ...services, management });
  }

  /** Cached for the request, since the page and its metadata both ask, until a publication. */
  private readonly pageAt = cache(
    async (...[path, isPrivate]: [string, boolean, publications: number]): Promise<Page<Types>> => {
      const found = await withCacheTags((dependencies) =>
        this.lookUp(path, isPrivate, dependencies),
      );
      if (typeof found === 'string') permanentRedirect(found);
      return found ?? notFound();
    },
  );

  private async lookUp(
    path: string,
    isPrivate: boolean,
    dependencies: Dependencies,
  ): Promise<Page<Types> | string | undefined> {
    const locale = localeOfPath(path, this.parts.config).code;
    const view = await this.view(dependencies);
    const { table } = view;
    const route = table.byPath.get(path);
    dependencies.add(cacheTags.path(path));
    if (route) {
      if (route.isPrivate && !isPrivate) return undefined;
      dependencies.add(...route.contested.map(cacheTags.path));
      const content = await loadPage(route, this.readerOf(view, locale, dependencies), this.parts);
      return content && { ...content, route, locale, pageNumber: 1 };
    }
    const numbered = numberedPageAt(path, table);
    if (numbered && (isPrivate || !numbered.route.isPrivate)) {
      dependencies.add(...numbered.through.map(cacheTags.path));
      const further = this.furtherPages(view, dependencies);
      if (numbered.path === path) return further.load(numbered);
      return (await further.has(numbered)) ? encodePath(numbered.path) : undefined;
    }
    const redirect = table.redirects.get(path);
    if (!redirect) return undefined;
    const { hops, paths, destination } = table.follow(redirect);
    for (const { id, toId = '' } of hops)
      dependencies.add(cacheTags.entry(id), cacheTags.route(toId));
    dependencies.add(...paths.map(cacheTags.path));
    return destination;
  }

  private furtherPages(view: View, dependencies: Dependencies): FurtherPages<Types> {
    return new FurtherPages(
      view.table,
      this.parts,
      this.readerOf.bind(this, view),
      dependencies,
      view.kept,
    );
  }

  private async chosenFallback(): Promise<string | undefined> {
    const { fallbackImage: setting, locales } = this.parts.config;
    const [type, field] = setting?.split('.') ?? [];
    if (!type || !field) return undefined;
    const [entry] = await (await this.reader(locales[0].code, new Dependencies())).all(type);
    return entry && z.object({ url: z.string() }).safeParse(fieldValue(entry, field)).data?.url;
  }

  private async reader(locale: string, dependencies: Dependencies): Promise<ContentReader<Types>> {
    return this.readerOf(await this.view(dependencies), locale, dependencies);
  }

  private readerOf(
    { source, table, kept }: View,
    locale: string,
    dependencies: Dependencies,
  ): ContentReader<Types> {
    return new ContentReader(source, table, locale, dependencies, kept);
  }

  private async view(dependencies: Dependencies): Promise<View> {
    const future = await previewed();
    if (future) return { source: future.source, table: await future.routes() };
    const { table, isStale } = await this.services.routes.current();
    if (isStale) dependencies.isDegraded = true;
    return this.published(table);
  }

  private published(table: RouteTable): View {
    return { source: this.services.source, table, kept: commonReads };
  }

  private get services(): Services {
    return servicesOf(this.parts);
  }
}

function pathOf(segments: Segments): string {
  return decodePath(joinPath(...(segments ?? [])));
}
