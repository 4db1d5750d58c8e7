import type { ModelTypes } from '../content/model';
import type { Entry } from '../content/types';
import type { ContentReader } from '../loading/reader';
import type { Registry } from './registry';
import type { KeysOf } from './registry-checks';
import type { AnyBlock } from './types';

const timeoutMilliseconds = 10_000;

export interface LoaderContext<Types extends ModelTypes> {
  locale: Types['locale'];
  /** What a loader reads here refreshes the page when it is published. It may add tags too. */
  content: Pick<ContentReader<Types>, 'all' | 'byIds' | 'summaries' | 'dependencies'>;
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
