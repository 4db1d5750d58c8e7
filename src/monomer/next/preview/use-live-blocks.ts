import { ContentfulLivePreview } from '@contentful/live-preview';
import equal from 'fast-deep-equal';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useMemo, useReducer, useState } from 'react';
import type { Registry } from '../../engine/blocks/registry';
import { Dependencies } from '../../engine/content/cache-tags';
import type { SiteModel } from '../../engine/content/model';
import { createSanitiser, remembering } from '../../engine/content/sanitise';
import { fieldValue, type Entry } from '../../engine/content/types';
import { assemblePage, type AssembledPage } from '../../engine/page/assemble-page';
import { connectToEditor, framingEditor, tagEntries } from '../../engine/preview/editor-link';
import type { PreviewData } from '../../engine/preview/load-preview';
import { contentfulAppOrigins, reportMethods, type WireNode } from '../../engine/preview/protocol';
import { fromWire, latestNodes, parseWire } from '../../engine/preview/wire';
import { LinkResolver } from '../../engine/routing/link-resolver';
import { RouteTable } from '../../engine/routing/route-table';

/** The page's blocks as the editor has them this instant; nothing if this locale hides the page. */
export function useLiveBlocks(
  data: PreviewData,
  { registry, ...source }: SiteModel & { registry: Registry },
  grantedOrigin: string | undefined,
): Entry[] | undefined {
  const { root, locale, nodes, routeRows, assetOrigins, results, loadedVariants } = data;
  const rootId = root.sys.id;
  const [editor] = useState(() => framingEditor(grantedOrigin));
  const [edited, setEdited] = useState<WireNode[]>([]);
  const routes = useMemo(
    () => new RouteTable(source.config, routeRows),
    [routeRows, source.config],
  );
  const [sanitise] = useState(() => remembering(createSanitiser(window)));

  function assemble(from: readonly WireNode[]): AssembledPage | undefined {
    const dependencies = new Dependencies();
    return assemblePage(root, {
      source,
      assetOrigins,
      graph: fromWire(from, source.model),
      links: new LinkResolver(routes, locale, dependencies),
      locale,
      dependencies,
      sanitise,
      isEditable: editor !== undefined,
    });
  }

  const page = assemble(latestNodes(nodes, edited));
  const hasLoader = (entry: Entry): boolean =>
    loadedVariants.includes(registry.match(entry)?.variant.id ?? '');
  const loaderInputs = (assembled?: AssembledPage): Entry[] =>
    [...(assembled?.nested.values() ?? [])].filter(hasLoader);

  const router = useRouter();
  const onSaved = useEffectEvent(() => {
    // The Studio sends every entry that the page links to. Contentful's app sends only those known.
    const needsServer =
      contentfulAppOrigins.includes(editor ?? '') ||
      !equal(loaderInputs(page), loaderInputs(assemble(nodes)));
    if (needsServer) router.refresh();
  });
  // After a render, since the edit that was saved may have come only a moment before.
  const [saves, countSave] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (saves > 0) onSaved();
  }, [saves]);

  useEffect(() => {
    if (!editor) return;
    const connection = new AbortController();
    connectToEditor(editor, locale, connection.signal);
    const entryIds = nodes.filter((node) => node.__typename !== 'Asset').map(({ sys }) => sys.id);
    tagEntries([...new Set([rootId, ...entryIds])], locale, connection.signal);
    // The Studio sends only the entries that have changed.
    const callback = (update: unknown): void =>
      setEdited((last) => latestNodes(last, parseWire(update) ?? []));
    const subscriptions = [
      ContentfulLivePreview.subscribe({ data: nodes, locale, callback }),
      ContentfulLivePreview.subscribe('save', { callback: countSave }),
    ];
    return () => {
      connection.abort();
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [editor, locale, nodes, rootId]);

  const rendered = useEffectEvent(() => ({ page, locale, config: source.config }));
  useEffect(() => {
    if (!editor) return;
    const onMessage = ({ origin, source: sender, data: message }: MessageEvent<unknown>): void => {
      if (origin !== editor || sender !== window.top || !(message instanceof Object)) return;
      if (fieldValue(message, 'method') !== reportMethods.ask) return;
      void import('./report').then(({ sendReport }) =>
        sendReport(message, editor, () => rendered()),
      );
    };
    addEventListener('message', onMessage);
    return () => removeEventListener('message', onMessage);
  }, [editor]);

  // A new block with a loader appears once its first save has let the server run that.
  return page?.blocks.filter((block) => !hasLoader(block) || results.has(block.sys.id));
}
