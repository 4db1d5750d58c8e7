import { messageOf } from '../../contracts/user-error';
import { runLoader, type Loader } from '../blocks/loaders';
import type { Registry } from '../blocks/registry';
import type { LoaderResults } from '../blocks/render';
import { Assembler, type AssemblyContext } from '../content/assembler';
import type { ModelTypes } from '../content/model';
import type { ContentReader } from '../content/reader';
import { linksOf, type RawNode } from '../content/replies';
import { contentTypeOf } from '../content/source';
import type { Entry } from '../content/types';
import { log } from '../log';
import type { Route } from '../routing/route-table';

export interface BlockSet<Types extends ModelTypes> {
  registry: Registry;
  loaders?: readonly Loader<Types>[];
}

export interface PageContent {
  /** The page's own fields, without its blocks. */
  entry: Entry;
  blocks: Entry[];
  results: LoaderResults;
}

type Results = Map<string, { data: unknown } | { failed: true }>;

/** Loads a page and its blocks. It throws only if the page's own entry cannot be read. */
export async function loadPage<Types extends ModelTypes>(
  route: Route,
  reader: ContentReader<Types>,
  blockSet: BlockSet<Types>,
): Promise<PageContent | undefined> {
  const root = reader.linkTo(route.contentType, route.id);
  const context = await reader.fetch([root]);
  const { blockFields = [] } = context.source.config.routes[route.contentType] ?? {};
  const entry = new Assembler(context).entry(root, blockFields);
  if (!entry) return undefined;

  const results: Results = new Map();
  const fail = (entryId: string, error: unknown): void => {
    log.error({ entryId, cause: messageOf(error) }, 'A block could not be loaded');
    results.set(entryId, { failed: true });
    reader.dependencies.isDegraded = true;
  };

  const nested = new Map<string, Entry>();
  const raw = context.graph.entries.get(route.id);
  const links = blockFields.flatMap((field) => linksOf(raw?.[field]));
  const blocks = links.flatMap((link) => {
    const assembler = new Assembler(context);
    try {
      const block = assembler.linked(link);
      for (const [id, built] of assembler.built) nested.set(id, built);
      return block ?? [];
    } catch (error) {
      fail(link.sys.id, error);
      return outlineOf(link, context);
    }
  });

  const loaderContext = { locale: reader.locale, content: reader };
  const loads = [...nested].map(async ([id, built]) =>
    runLoader(built, blockSet, loaderContext)?.then(
      (data) => results.set(id, { data }),
      (error: unknown) => fail(id, error),
    ),
  );
  await Promise.all(loads);
  return { entry, blocks, results };
}

/** As much of a failed block as tells which variant it is. No view ever gets it. */
function outlineOf(link: RawNode, { graph, source }: AssemblyContext): Entry {
  const contentType = contentTypeOf(source.model, link.__typename) ?? link.__typename;
  return { ...link, ...graph.entries.get(link.sys.id), sys: { id: link.sys.id, contentType } };
}
