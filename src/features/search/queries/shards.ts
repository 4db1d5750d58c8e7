// Paging ends at 20,000 hits, so a longer list is read from the shards that its records are dealt to.

export interface Keyed {
  id: string;
  key: string;
}

export interface Stretch {
  shard: number;
  offset: number;
  length: number;
}

/** Each stretch's keys, from A to Z. */
export type ReadStretches = (stretches: Stretch[]) => Promise<Keyed[][]>;

/** About three times the usual distance of a rank from where an even deal would put it. */
const firstMargin = 128;

export function byKey(one: Keyed, other: Keyed): number {
  return one.key < other.key ? -1 : 1;
}

/**
 * The items from `start` until `end` of all shards merged. The deal is even, so they lie at about the
 * same share of each shard. Where they do not, the search widens.
 */
export async function acrossShards(
  sizes: readonly number[],
  { start, end }: { start: number; end: number },
  read: ReadStretches,
): Promise<Keyed[]> {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  for (let margin = firstMargin; total > 0; margin *= 4) {
    const stretches = sizes.map((size, shard) => {
      const offset = Math.max(0, Math.floor((start / total) * size) - margin);
      const last = Math.min(size, Math.ceil((end / total) * size) + margin);
      return { shard, offset, length: Math.max(0, last - offset) };
    });
    const lists = await read(stretches);
    const merged = lists.flat().sort(byKey);
    const skipped = stretches.reduce((sum, { offset }) => sum + offset, 0);
    const found = merged.slice(Math.max(0, start - skipped), end - skipped);
    // A rank is certain only between keys that every shard was read past.
    const isCertain = stretches.every(({ shard, offset, length }) => {
      const list = lists[shard] ?? [];
      const hasStart = offset === 0 || (list[0]?.key ?? '') <= (found[0]?.key ?? '');
      const isAtEnd = offset + length === sizes[shard];
      return hasStart && (isAtEnd || (list.at(-1)?.key ?? '') >= (found.at(-1)?.key ?? ''));
    });
    if (isCertain || margin >= total) return found;
  }
  return [];
}
