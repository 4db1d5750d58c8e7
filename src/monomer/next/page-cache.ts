// How pages enter Next's cache with their tags, and leave it.
import { setTimeout as sleep } from 'node:timers/promises';
import { revalidateTag, unstable_cache } from 'next/cache';
import { after } from 'next/server';
import { Dependencies } from '../engine/content/cache-tags';
import { processState } from '../engine/process-state';

/** Next drops the tags of one call beyond this many. */
const tagsPerCall = 128;
const degradedSeconds = 2;
const longestRenderMilliseconds = 30_000;
/** From the end of a render until Next has stored its page. */
const storeMilliseconds = 50;

interface Render {
  dependencies: Dependencies;
  finished: Promise<unknown>;
}

const rendersInFlight = processState('renders', () => new Set<Render>());

function trackRender(dependencies: Dependencies): void {
  const ended = new Promise<void>((resolve) => after(resolve));
  const limit = sleep(longestRenderMilliseconds, undefined, { ref: false });
  const finished = Promise.race([ended, limit]).then(() => sleep(storeMilliseconds));
  const render = { dependencies, finished };
  rendersInFlight.add(render);
  void finished.then(() => rendersInFlight.delete(render));
}

/** Runs a page's reads, then tags the page with all that they touched. */
export async function withCacheTags<Result>(
  read: (dependencies: Dependencies) => Promise<Result>,
): Promise<Result> {
  const dependencies = new Dependencies();
  trackRender(dependencies);
  const result = await read(dependencies);

  const all = [...dependencies.tags];
  const revalidate = dependencies.isDegraded ? degradedSeconds : undefined;
  for (let start = 0; start < all.length; start += tagsPerCall) {
    const tags = all.slice(start, start + tagsPerCall);
    // The cached value is nothing; the call is how Next lets a page gain tags as it renders.
    await unstable_cache(() => Promise.resolve(null), ['tags'], { tags, revalidate })();
  }
  return result;
}

/** The next visitor of a page with one of these tags gets a fresh one. */
export function expireTags(tags: readonly string[]): void {
  const expire = (some: readonly string[]): void => {
    for (const tag of some) revalidateTag(tag, { expire: 0 });
  };
  expire(tags);
  // A render that has read the old content is stored after this, and would count as fresh.
  const overlapping = [...rendersInFlight];
  if (overlapping.length === 0) return;
  after(async () => {
    await Promise.all(overlapping.map(({ finished }) => finished));
    expire(
      tags.filter((tag) => overlapping.some(({ dependencies }) => dependencies.tags.has(tag))),
    );
  });
}
