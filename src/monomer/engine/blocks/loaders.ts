import type { ModelTypes } from '../content/model';
import type { Entry } from '../content/types';
import type { Paged } from '../lists/paged';
import type { Query } from '../lists/query-types';
import type { ContentReader, TypeId } from '../loading/reader';
import type { Registry } from './registry';
import type { KeysOf } from './registry-checks';
import type { AnyBlock } from './types';

const timeoutMilliseconds = 10_000;

export interface LoaderContext<Types extends ModelTypes> {
  locale: Types['locale'];
  /** What a loader reads here refreshes the page when it is published. It may add tags too. */
  content: Pick<
    ContentReader<Types>,
    'all' | 'byIds' | 'find' | 'findIds' | 'summaries' | 'dependencies'
  >;
  /** The page of a query that the address asks for. The further pages then have addresses. */
  paged<Type extends TypeId<Types>>(
    this: void,
    type: Type,
    query: NoInfer<Query<Types, Type>> & { perPage: number },
  ): Promise<Paged<Types['entries'][Type]>>;
  /** The same for a list from any other source. */
  paginate<Item>(this: void, items: readonly Item[], perPage: number): Paged<Item>;
}

/** Fetches what a block needs beyond its own entry. */
export interface Loader<Types extends ModelTypes, Of extends AnyBlock = AnyBlock> {
  block: Of;
  load(entry: Entry, context: LoaderContext<Types>): Promise<unknown>;
}

type Lacking<Needed, Loaded extends AnyBlock> = Record<
  `No loader gives data to ${Exclude<Needed, KeysOf<Loaded>> & string}`,
  never
>;

/** A site's blocks and loaders, once the compiler has seen that no view lacks its data. */
export function withLoaders<Needed extends string, Loaders extends readonly { block: AnyBlock }[]>(
  registry: Registry<Needed>,
  loaders: Loaders & NoInfer<Lacking<Needed, Loaders[number]['block']>>,
): { registry: Registry<never>; loaders: Loaders };
export function withLoaders(registry: Registry, loaders: readonly unknown[]): object {
  return { registry, loaders };
}

/** Starts the loader of the block that renders an entry, if it has one. */
export function runLoader<Types extends ModelTypes>(
  entry: Entry,
  { registry, loaders = [] }: { registry: Registry; loaders?: readonly Loader<Types>[] },
  context: LoaderContext<Types>,
): Promise<unknown> | undefined {
  const block = registry.match(entry)?.block;
  const loader = loaders.find((each) => each.block === block);
  if (!loader) return undefined;
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`The loader took over ${timeoutMilliseconds} ms.`));
    const timer = setTimeout(giveUp, timeoutMilliseconds).unref();
    void loader
      .load(entry, context)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
