import type { Condition, Filter, Operator } from './filter-parser';
import type { MemoryIndex } from './memory-index';

const comparisons: Record<Operator, (value: number, given: number) => boolean> = {
  '<': (value, given) => value < given,
  '<=': (value, given) => value <= given,
  '=': (value, given) => value === given,
  '!=': (value, given) => value !== given,
  '>=': (value, given) => value >= given,
  '>': (value, given) => value > given,
};

/** As on the hosted service, an attribute that is not declared for faceting matches nothing. */
function slotsOf(condition: Condition, index: MemoryIndex): Int32Array {
  if (condition.kind === 'numeric') {
    const { slots = [], values = [] } = index.numbers.get(condition.attribute) ?? {};
    const passes = (value: number): boolean =>
      'operator' in condition
        ? comparisons[condition.operator](value, condition.number)
        : value >= condition.from && value <= condition.to;
    return new Int32Array(slots.filter((_, position) => passes(values[position] ?? NaN)));
  }
  if (condition.attribute === 'objectID') {
    const slot = index.slotOf.get(condition.value);
    return new Int32Array(slot === undefined ? [] : [slot]);
  }
  const list = index.facets.get(condition.attribute)?.get(condition.value.toLowerCase());
  return index.facetSlots.read(list);
}

/** Clears the slots of `mask` that fail the filter. */
export function applyFilter(mask: Uint8Array, filter: Filter, index: MemoryIndex): void {
  for (const group of filter.filter((conditions) => conditions.length > 0)) {
    const passing = new Uint8Array(mask.length);
    for (const condition of group) {
      const target = condition.negated ? new Uint8Array(mask.length) : passing;
      for (const slot of slotsOf(condition, index)) target[slot] = 1;
      if (!condition.negated) continue;
      for (let slot = 0; slot < mask.length; slot++) if (!target[slot]) passing[slot] = 1;
    }
    for (let slot = 0; slot < mask.length; slot++) if (!passing[slot]) mask[slot] = 0;
  }
}

export interface FacetCount {
  value: string;
  count: number;
}

/** The values that some record of `mask` has, commonest first unless by alphabet. */
export function countFacet(
  attribute: string,
  mask: Uint8Array,
  index: MemoryIndex,
  sortBy: 'count' | 'alpha' = 'count',
): FacetCount[] {
  const counts: FacetCount[] = [];
  for (const [value, list] of index.facets.get(attribute) ?? []) {
    let count = 0;
    for (const slot of index.facetSlots.read(list)) count += mask[slot] ?? 0;
    if (count > 0) counts.push({ value: index.facetLabels.get(list) ?? value, count });
  }
  counts.sort((one, other) => (one.value < other.value ? -1 : 1));
  return sortBy === 'alpha' ? counts : counts.sort((one, other) => other.count - one.count);
}
