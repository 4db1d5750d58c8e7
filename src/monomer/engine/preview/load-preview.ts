import { inChunks } from '../../shared/chunks';
import type { LoaderResults } from '../blocks/render';
import { Dependencies } from '../content/cache-tags';
import { idsPerRequest } from '../content/entry-filter';
import { contentTypeOf, isPageType, type ModelTypes } from '../content/model';
import { batchReply, type RawNode } from '../content/replies';
import type { ContentSource } from '../content/source';
import type { Surroundings } from '../frame';
import { maxDepth } from '../loading/assembler';
import { ContentReader } from '../loading/reader';
import { loadPage, type PageContent } from '../page/load-page';
import type { RouteTable } from '../routing/route-table';
import { previewSourceOf, servicesOf } from '../services';
import type { SiteParts } from '../site-parts';
import { DraftFallback } from './draft-fallback';
import { previewed } from './previewed';
import type { WireNode } from './protocol';
import { latestNodes, toWire } from './wire';

/** What the browser needs to assemble and render a draft by itself. */
export interface PreviewData {
  root: RawNode;
  locale: string;
  nodes: WireNode[];
  /** Links lead where they do for visitors, so these are the published routes, or a release's. */
  routeRows: RouteTable['rows'];
  assetOrigins: readonly string[];
  results: LoaderResults;
  /** The variants that have a loader, which only the server can run. */
  loadedVariants: string[];
}

export interface LivePageProps<Locale, Content> {
  data: PreviewData;
  surroundings: Surroundings<Locale, Content>;
  editorOrigin?: string;
}

async function linksTo(ids: string[], { client, queries }: ContentSource): Promise<RawNode[]> {
  const replies = inChunks(ids, idsPerRequest).map((some) =>
    client.query(queries.entryTypes, { ids: some, limit: some.length }),
  );
  return (await Promise.all(replies)).flatMap(({ data }) => batchReply.parse(data).batch.items);
}

/** An entry's draft or, while a release is previewed, the entry as the Studio has it there. */
export async function loadPreview<Types extends ModelTypes>(
  parts: SiteParts<Types>,
  id: string,
  locale: Types['locale'],
): Promise<PreviewData | undefined> {
  const future = await previewed();
  const drafts = previewSourceOf(parts);
  const fallback = future && new DraftFallback(future.source.client, drafts.client);
  const source = fallback ? { ...drafts, client: fallback } : drafts;
  const [table, [root]] = await Promise.all([
    future?.routes() ??
      servicesOf(parts)
        .routes.current()
        .then((routes) => routes.table),
    linksTo([id], source),
  ]);
  if (!root || !contentTypeOf(source.model, root.__typename)) return undefined;

  const reader = new ContentReader<Types>(source, table, locale, new Dependencies());
  const load = ({ __typename, sys }: RawNode): Promise<PageContent | undefined> =>
    loadPage(
      { id: sys.id, contentType: contentTypeOf(source.model, __typename) ?? '' },
      reader,
      parts,
    );
  const loaded = [await load(root)];
  // The Studio sends the drafts that a release does not link to, but their loaders run only here.
  const tried = new Set([id]);
  for (let depth = 0; fallback && depth < maxDepth; depth++) {
    const ids = [...fallback.unlinked].filter((each) => !tried.has(each));
    if (ids.length === 0) break;
    for (const each of ids) tried.add(each);
    const blocks = (await linksTo(ids, source)).filter(
      (link) => !isPageType(source, link.__typename),
    );
    loaded.push(...(await Promise.all(blocks.map(load))));
  }

  // A page that this locale hides has nothing to show, until the editor changes that.
  const shown = loaded.filter((page) => page !== undefined);
  // A catalogue's routes would outweigh the page many times over.
  const isNeeded = (type: string) => (row: RawNode) =>
    !source.config.templates?.[type] ||
    shown.some(({ fetched }) => fetched.entries.has(row.sys.id));
  return {
    root,
    locale,
    nodes: latestNodes(...shown.map(({ fetched }) => toWire(fetched, source.model))),
    routeRows: new Map([...table.rows].map(([type, rows]) => [type, rows.filter(isNeeded(type))])),
    assetOrigins: source.connection.assetOrigins,
    results: new Map(shown.flatMap(({ results }) => [...results])),
    loadedVariants: (parts.loaders ?? []).flatMap(({ block }) =>
      Object.values(block.variants).map((variant) => variant.id),
    ),
  };
}
