import { messageOf } from '../../shared/user-error';
import { runLoader, type Loader } from '../blocks/loaders';
import type { Registry } from '../blocks/registry';
import type { LoaderResults } from '../blocks/render';
import type { ModelTypes } from '../content/model';
import type { Entry } from '../content/types';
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
}

type Results = Map<string, { data: unknown } | { failed: true }>;

/** Loads a page and its blocks. It throws only if the page's own entry cannot be read. */
export async function loadPage<Types extends ModelTypes>(
  { id, contentType }: { id: string; contentType: string },
  reader: ContentReader<Types>,
  blockSet: BlockSet<Types>,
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

  const loaderContext = { locale: reader.locale, content: reader };
  const loads = [...page.nested].map(async ([entryId, built]) =>
    runLoader(built, blockSet, loaderContext)?.then(
      (data) => results.set(entryId, { data }),
      (error: unknown) => fail(entryId, error),
    ),
  );
  await Promise.all(loads);
  return { entry: page.entry, blocks: page.blocks, results, fetched: context.graph };
}
