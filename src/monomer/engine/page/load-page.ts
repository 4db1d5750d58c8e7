import { messageOf } from '../../shared/user-error';
import { runLoader, type Loader, type LoaderContext } from '../blocks/loaders';
import type { Registry } from '../blocks/registry';
import type { LoaderResults } from '../blocks/render';
import type { ModelTypes } from '../content/model';
import type { Entry } from '../content/types';
import { pageOf } from '../lists/paged';
import type { FetchedContent } from '../loading/assembler';
import type { ContentReader } from '../loading/reader';
import { log } from '../log';
import { assemblePage } from './assemble-page';

export interface BlockSet<Types extends ModelTypes> {
  registry: Registry;
  loaders?: readonly Loader<Types>[];
}

export interface PageContent {
  /** The page's own fields, without its blocks. */
  entry: Entry;
  blocks: Entry[];
  results: LoaderResults;
  /** What it was assembled from. */
  fetched: FetchedContent;
  /** How many pages its longest paged list has, or 0 if it has none. */
  pageCount: number;
}

type Results = Map<string, { data: unknown } | { failed: true }>;

function loaderContext<Types extends ModelTypes>(
  content: ContentReader<Types>,
  paginate: LoaderContext<Types>['paginate'],
): LoaderContext<Types> {
  return {
    locale: content.locale,
    content,
    paginate,
    async paged(type, query) {
      const page = paginate(await content.findIds(type, query), query.perPage);
      return { ...page, items: await content.byIds(type, page.items) };
    },
  };
}

/** Loads a page and its blocks. It throws only if the page's own entry cannot be read. */
export async function loadPage<Types extends ModelTypes>(
  { id, contentType }: { id: string; contentType: string },
  reader: ContentReader<Types>,
  blockSet: BlockSet<Types>,
  pageNumber = 1,
): Promise<PageContent | undefined> {
  const root = reader.linkTo(contentType, id);
  const context = await reader.fetch([root]);
  const page = assemblePage(root, context);
  if (!page) return undefined;

  const results: Results = new Map();
  const fail = (entryId: string, error: unknown): void => {
    log.error({ entryId, cause: messageOf(error) }, 'A block could not be loaded');
    results.set(entryId, { failed: true });
    reader.dependencies.isDegraded = true;
  };
  for (const [entryId, error] of page.failures) fail(entryId, error);

  let pageCount = 0;
  const contextOf = ({ sys }: Entry): LoaderContext<Types> =>
    loaderContext(reader, (items, perPage) => {
      // An entry with a page of its own, such as a post's category, is paged there.
      if (sys.href && sys.id !== id) return pageOf(items, perPage, 1, sys.href);
      const paged = pageOf(items, perPage, pageNumber, reader.hrefOf(id));
      pageCount = Math.max(pageCount, paged.pageCount);
      return paged;
    });
  const loads = [...page.nested].map(async ([entryId, built]) =>
    runLoader(built, blockSet, contextOf(built))?.then(
      (data) => results.set(entryId, { data }),
      (error: unknown) => fail(entryId, error),
    ),
  );
  await Promise.all(loads);
  return { entry: page.entry, blocks: page.blocks, results, fetched: context.graph, pageCount };
}
