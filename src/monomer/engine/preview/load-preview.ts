import type { LoaderResults } from '../blocks/render';
import { Dependencies } from '../content/cache-tags';
import { contentTypeOf, type ModelTypes } from '../content/model';
import { batchReply, type RawNode } from '../content/replies';
import type { Surroundings } from '../frame';
import { ContentReader } from '../loading/reader';
import { loadPage } from '../page/load-page';
import type { RouteTable } from '../routing/route-table';
import { previewSourceOf, servicesOf } from '../services';
import type { SiteParts } from '../site-parts';
import type { WireNode } from './protocol';
import { toWire } from './wire';

/** What the browser needs to assemble and render a draft by itself. */
export interface PreviewData {
  root: RawNode;
  locale: string;
  nodes: WireNode[];
  /** Links lead where they do for visitors, so these are the published routes. */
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

export async function loadPreview<Types extends ModelTypes>(
  parts: SiteParts<Types>,
  id: string,
  locale: Types['locale'],
): Promise<PreviewData | undefined> {
  const source = previewSourceOf(parts);
  const [{ table }, { data }] = await Promise.all([
    servicesOf(parts).routes.current(),
    source.client.query(source.queries.entryTypes, { ids: [id], limit: 1 }),
  ]);
  const [root] = batchReply.parse(data).batch.items;
  const contentType = root && contentTypeOf(source.model, root.__typename);
  if (!contentType) return undefined;

  const reader = new ContentReader<Types>(source, table, locale, new Dependencies());
  const page = await loadPage({ id, contentType }, reader, parts);
  // A catalogue's routes would outweigh the page many times over.
  const isNeeded = (type: string) => (row: RawNode) =>
    !source.config.templates?.[type] || page?.fetched.entries.has(row.sys.id);
  return {
    root,
    locale,
    // A page that this locale hides has nothing to show, until the editor changes that.
    nodes: page ? toWire(page.fetched, source.model) : [],
    routeRows: new Map([...table.rows].map(([type, rows]) => [type, rows.filter(isNeeded(type))])),
    assetOrigins: source.connection.assetOrigins,
    results: page?.results ?? new Map(),
    loadedVariants: (parts.loaders ?? []).flatMap(({ block }) =>
      Object.values(block.variants).map((variant) => variant.id),
    ),
  };
}
