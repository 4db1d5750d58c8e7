// A trail leads from the open page or entry, which is not part of it, down to what is being edited.
import type { Studio } from '../context';
import { keyOf, refsIn, type Ref } from '../data/entities';
import type { Store } from '../store/store';

export type Trail = readonly Ref[];

/** The shortest trail to an item. Of two as short, the one through `preferred` wins. */
export function trailTo(
  { space, store }: Studio,
  root: Ref,
  wanted: Ref,
  preferred: Trail = [],
): Trail | undefined {
  const rank = (ref: Ref): number => (preferred.some(({ id }) => id === ref.id) ? 0 : 1);
  const seen = new Set([keyOf(root)]);
  const trails: Trail[] = [[]];
  for (const trail of trails) {
    const last = trail.at(-1) ?? root;
    if (keyOf(last) === keyOf(wanted)) return trail;
    const item = store.get(last);
    if (!item || (trail.length > 0 && space.isPage(item.entity))) continue;
    for (const ref of refsIn(item.fields).sort((one, other) => rank(one) - rank(other))) {
      if (!seen.has(keyOf(ref))) trails.push([...trail, ref]);
      seen.add(keyOf(ref));
    }
  }
  return undefined;
}

/** How many steps still hold, as after a block is removed. One that is loading counts. */
export function linkedLength(store: Store, root: Ref, trail: Trail): number {
  const broken = trail.findIndex((ref, index) => {
    const parentRef = trail[index - 1] ?? root;
    const parent = store.get(parentRef);
    if (!parent) return store.isMissing(parentRef);
    return !refsIn(parent.fields).some((child) => keyOf(child) === keyOf(ref));
  });
  return broken < 0 ? trail.length : broken;
}

const assetMark = 'asset:';

export function formatTrail(trail: Trail): string {
  return trail.map(({ kind, id }) => (kind === 'Asset' ? assetMark + id : id)).join(' ');
}

export function parseTrail(text: string | null): Trail {
  return (text?.split(' ') ?? [])
    .filter(Boolean)
    .map((step) =>
      step.startsWith(assetMark)
        ? { kind: 'Asset', id: step.slice(assetMark.length) }
        : { kind: 'Entry', id: step },
    );
}
