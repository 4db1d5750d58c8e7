// What a pull or a push does with each item, and how that is shown.
import { contentTypeIdOf } from '../../../src/monomer/backend/content/resources';
import { byKey, keyOf, type Item } from './bundle';
import type { Common } from './common';
import { digestOf } from './digests';

/** `behind` has changed at the destination alone, and `conflict` on both sides. */
export type Verdict = 'new' | 'changed' | 'same' | 'behind' | 'conflict';

export interface Move {
  item: Item;
  /** As the destination has it. */
  present?: Item;
  verdict: Verdict;
}

function verdictOn(item: Item, present: Item | undefined, common: string | undefined): Verdict {
  if (!present) return 'new';
  const [sent, held] = [digestOf(item.draft), digestOf(present.draft)];
  if (sent === held) return 'same';
  if (held === common) return 'changed';
  return sent === common ? 'behind' : 'conflict';
}

export function planMoves(
  items: readonly Item[],
  destination: readonly Item[],
  common: Common,
): Move[] {
  const held = byKey(destination);
  return items.map((item) => {
    const present = held.get(keyOf(item));
    return { item, present, verdict: verdictOn(item, present, common.digestOf(keyOf(item))) };
  });
}

export function itemsWith(moves: readonly Move[], ...verdicts: Verdict[]): Item[] {
  return moves.filter(({ verdict }) => verdicts.includes(verdict)).map(({ item }) => item);
}

const mostListed = 50;

function labelOf({ draft }: Item): string {
  const { title, name, ...others } = draft.fields;
  const values = [title, name, ...Object.values(others)].flatMap((it) => Object.values(it ?? {}));
  const text = values.find((value) => typeof value === 'string');
  const label = `${contentTypeIdOf(draft) ?? 'asset'} ${draft.sys.id}`;
  return text ? `${label} ${JSON.stringify(text.slice(0, 50))}` : label;
}

/** A heading over each list that has items. */
export function describePlan(lists: Record<string, readonly Item[]>): string[] {
  return Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .flatMap(([heading, items]) => [
      `${heading} (${items.length}):`,
      ...items.slice(0, mostListed).map((item) => `  ${labelOf(item)}`),
      ...(items.length > mostListed ? [`  and ${items.length - mostListed} more`] : []),
    ]);
}
