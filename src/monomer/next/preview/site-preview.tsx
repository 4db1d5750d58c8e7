// The whole site as it will be, served by the preview's route under a reserved id.
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import type { ModelTypes } from '../../engine/content/model';
import type { SiteFrame, Surroundings } from '../../engine/frame';
import { frontDoor } from '../../engine/front-door';
import { pageIndexName } from '../../engine/indexing/page-index';
import { decodePath, encodePath, isAppPath } from '../../engine/paths';
import { readRelease } from '../../engine/preview/future-site';
import { previewing } from '../../engine/preview/previewed';
import { searchPath } from '../../engine/search-page';
import { servicesOf } from '../../engine/services';
import { siteTexts } from '../../engine/site-texts';
import { sitePreviewId, sitePreviewParameters as names } from '../../shared/preview-links';
import { BlockFailure } from '../../ui/block-failure';
import { PreviewBar, PreviewGap } from '../../ui/site-preview';
import { contentsPage } from '../routes/contents';
import { languagePaths } from '../routes/page';
import type { RouteProps } from '../routes/route';
import { searchResults } from '../routes/search';
import type { Site } from '../site';
import { keepInsideScript } from './keep-inside';
import { permittedState, siteForPage } from './site-access';

type Query = Awaited<RouteProps<object>['searchParams']>;

interface Shown<Locale, Content> {
  /** Nothing for an entry that has no page. */
  path?: string;
  surroundings: Surroundings<Locale, Content>;
  blocks: { node: ReactNode; anchors?: Parameters<SiteFrame<ModelTypes>['View']>[0]['anchors'] }[];
}

function parametersOf(query: Query): URLSearchParams {
  return new URLSearchParams(
    Object.entries(query).flatMap(([name, values = []]) =>
      [values].flat().map((value) => [name, value]),
    ),
  );
}

/** A redirect within the site stays in the preview. */
function follow(destination: string, query: URLSearchParams): never {
  if (!destination.startsWith('/')) redirect(destination);
  const { pathname, searchParams, hash } = new URL(destination, 'https://site.invalid');
  const onward = new URLSearchParams({
    ...Object.fromEntries([...query, ...searchParams]),
    [names.path]: pathname,
  });
  redirect(`/preview/${sitePreviewId}?${onward}${hash}`);
}

async function load<Types extends ModelTypes, Content>(
  site: Site<Types>,
  frame: SiteFrame<Types, Content>,
  query: URLSearchParams,
  askedLocale: Types['locale'],
): Promise<Shown<Types['locale'], Content>> {
  const { config } = site.parts;
  const entryId = query.get(names.entryId);
  const typed =
    query.get(names.path) ??
    (entryId
      ? await site.read(askedLocale, (content) => Promise.resolve(content.hrefOf(entryId)))
      : site.homeHref(askedLocale));
  const path = typed === undefined ? undefined : decodePath(typed);
  const locale = path ? site.localeOf([encodePath(path)]) : askedLocale;
  const texts = siteTexts(locale, config);
  const alone = async (node: ReactNode): Promise<Shown<Types['locale'], Content>> => ({
    path,
    surroundings: await site.surroundings(locale, frame),
    blocks: [{ node }],
  });
  const gap = (title: string, hint: string): ReactNode => (
    <PreviewGap key="gap" {...{ title, hint }} />
  );
  if (!path) return alone(gap(texts.previewNoPage, texts.previewNoPageHint));

  const segments = [encodePath(path)];
  const pages = await site.contentsAt(segments);
  if (pages) return alone(await contentsPage(site, pages, segments));
  const page = await site.find(segments);
  if (typeof page === 'string') follow(page, query);
  if (page) {
    const surroundings = await site.surroundings(locale, frame, languagePaths(page));
    return { path, surroundings, blocks: site.render(page, <BlockFailure texts={texts} />) };
  }
  const hasSearch = frontDoor.indexes?.some(({ name }) => name === pageIndexName);
  if (hasSearch && path === searchPath(locale, config)) {
    return alone((await searchResults(config, locale, query.get('q'), query.get('page'))).node);
  }
  const isOutside = isAppPath(path, config) || (await site.isPrivate(segments));
  return alone(
    isOutside
      ? gap(texts.previewOutside, texts.previewOutsideHint)
      : gap(texts.previewNoPage, texts.previewNoPageHint),
  );
}

export async function sitePreview<Types extends ModelTypes, Content>(
  site: Site<Types>,
  frame: SiteFrame<Types, Content>,
  sent: Query,
): Promise<ReactNode> {
  const { config } = site.parts;
  const query = parametersOf(sent);
  const state = (await permittedState(query)) ?? notFound();
  const asked = query.get(names.path);
  const [{ code: standard }] = config.locales;
  const askedLocale = asked
    ? site.localeOf([asked])
    : (config.locales.find(({ code }) => code === query.get(names.locale))?.code ?? standard);

  const release =
    state.release && (await readRelease(servicesOf(site.parts).source, state.release));
  if (state.release && (!release || release.sys.status === 'archived')) {
    const texts = siteTexts(askedLocale, config);
    const isOut = release && release.sys.publishedAt;
    return (
      <main lang={askedLocale}>
        <PreviewGap
          title={isOut ? texts.previewPublished : texts.previewDeleted}
          hint={isOut ? texts.previewPublishedHint : texts.previewDeletedHint}
          exit={{ href: site.homeHref(askedLocale), label: texts.goHome }}
        />
      </main>
    );
  }

  const future = siteForPage(site.parts, state);
  const { path, surroundings, blocks } = await previewing(
    () => Promise.resolve(future),
    () => load(site, frame, query, askedLocale),
  );
  const { locale, homeHref } = surroundings;
  const { table: live } = await servicesOf(site.parts).routes.soon();
  const hasExit = path !== undefined && (live.answers(path) || isAppPath(path, config));
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: keepInsideScript(locale) }} />
      <frame.View
        {...surroundings}
        isPreview
        anchors={blocks.flatMap(({ anchors }) => anchors ?? [])}
      >
        {blocks.map(({ node }) => node)}
      </frame.View>
      {!query.has(names.bare) && (
        <PreviewBar
          release={release ? release.title : undefined}
          at={state.at}
          exitHref={hasExit ? encodePath(path) : homeHref}
          locale={locale}
          texts={siteTexts(locale, config)}
        />
      )}
    </>
  );
}
