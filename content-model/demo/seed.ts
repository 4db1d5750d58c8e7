import type { Management } from 'monomer/management';
import { demoContent } from './content';
import { starterContent } from './starter';
import { layersOf, linksOf, type Item } from './writing/graph';
import { remainingStep, type Step } from './writing/publish';

const concurrency = 4;

/** Works through a list a few at a time. After a failure it starts no more, and waits for the rest. */
async function forEachOf(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = [...items];
  async function drain(): Promise<void> {
    try {
      for (let item = queue.shift(); item; item = queue.shift()) await work(item);
    } finally {
      queue.length = 0;
    }
  }
  const results = await Promise.allSettled(Array.from({ length: concurrency }, drain));
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}

/**
 * An entry is written after all that it links to. So whatever is missing under a finished entry
 * was deleted by an editor, and stays deleted.
 */
async function plan(management: Management, layers: Item[][]): Promise<Map<Item, Step>> {
  const steps = new Map<Item, Step>();
  const finished = new Set<string>();
  for (const layer of layers.toReversed()) {
    await forEachOf(layer, async (item) => {
      const step = finished.has(item.id) ? undefined : await remainingStep(management, item);
      if (step) steps.set(item, step);
      else for (const { id } of linksOf(item)) finished.add(id);
    });
  }
  return steps;
}

/** Writes and publishes Quimora's content. Run again, it only completes what was cut short. */
export async function seedDemo(
  management: Management,
  onProgress: (done: number, total: number) => void,
  roots: readonly Item[] = demoContent,
): Promise<void> {
  const layers = layersOf(roots);
  const steps = await plan(management, layers);
  const total = layers.flat().length;
  let done = 0;
  for (const layer of layers) {
    await forEachOf(layer, async (item) => {
      await steps.get(item)?.();
      onProgress(++done, total);
    });
  }
}

/** The same for a site without the demo: its working pages alone. */
export function seedStarter(
  management: Management,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  return seedDemo(management, onProgress, starterContent);
}
