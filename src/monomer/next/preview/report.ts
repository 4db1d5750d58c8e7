// Answers the Studio's question before a publish. The preview downloads this when it is first asked.
import type { AssembledPage } from '../../engine/page/assemble-page';
import { pageAtRest, pageFacts } from '../../engine/preview/page-facts';
import { reportRequest, type Appearance } from '../../engine/preview/page-report';
import { pageSource, reportMethods } from '../../engine/preview/protocol';
import type { SiteConfig } from '../../engine/site-config';
import { pageMetadata } from '../seo';

export interface Rendered {
  page: AssembledPage | undefined;
  locale: string;
  config: SiteConfig;
}

function appearanceOf(
  { page, locale, config }: Rendered,
  paths: Map<string, string>,
): Appearance | undefined {
  if (!page) return undefined;
  const { id, contentType } = page.entry.sys;
  const route = { id, contentType, paths, contested: [] };
  const shown = { entry: page.entry, blocks: page.blocks, route, locale, pageNumber: 1 };
  const { title, description, openGraph } = pageMetadata(shown, config, location.origin);
  return {
    title,
    description,
    url: openGraph.url,
    siteName: openGraph.siteName,
    image: openGraph.images,
  };
}

export async function sendReport(
  message: unknown,
  editorOrigin: string,
  rendered: () => Rendered,
): Promise<void> {
  const { id, paths } = reportRequest.parse(message);
  await pageAtRest(document);
  const report = { ...pageFacts(document), appearance: appearanceOf(rendered(), new Map(paths)) };
  window.top?.postMessage(
    { source: pageSource, method: reportMethods.answer, id, report },
    editorOrigin,
  );
}
