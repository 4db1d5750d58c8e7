import { PackedLists } from './packed-lists';
import type { Layout, SortKey } from './settings';
import { TextIndex } from './text-index';
import { eachLeaf, isWithin, type Scalar, type SearchRecord } from './values';

/** One value for each entry of `slots`. A record with a list of numbers has several entries. */
export interface NumberColumn {
  slots: number[];
  values: number[];
}

interface Role {
  searchable: number;
  isFaceted: boolean;
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

/**
 * What queries need of one set of records. A record takes the next slot; when it is replaced, its
 * old slot is only marked as dead.
 */
export class MemoryIndex {
  readonly text = new TextIndex();
  /** By attribute, the list in `facetSlots` of each value. Filters ignore case, so it is in lower case. */
  readonly facets = new Map<string, Map<string, number>>();
  readonly facetSlots = new PackedLists();
  /** By list, how its value was first written, where that differs. */
  readonly facetLabels = new Map<number, string>();
  readonly numbers = new Map<string, NumberColumn>();
  /** The objectID in each slot. */
  readonly ids: string[] = [];
  /** The live slots. */
  readonly slotOf = new Map<string, number>();
  private live = new Uint8Array(1024);
  private readonly columns: Map<string, (Scalar | undefined)[]>;
  private readonly orders = new Map<string, number[]>();
  private readonly roles = new Map<string, Role>();

  constructor(readonly layout: Layout) {
    this.columns = new Map(layout.sorted.map((attribute) => [attribute, []]));
  }

  get isMostlyDead(): boolean {
    return this.ids.length > 2 * this.slotOf.size + 1000;
  }

  isLive = (slot: number): boolean => this.live[slot] === 1;

  /** A new mask, with 1 in each live slot. */
  everything(): Uint8Array {
    return this.live.slice(0, this.ids.length);
  }

  remove(id: string): void {
    const slot = this.slotOf.get(id);
    if (slot !== undefined) this.live[slot] = 0;
    this.slotOf.delete(id);
  }

  put(id: string, record: SearchRecord): void {
    this.remove(id);
    const slot = this.ids.push(id) - 1;
    if (slot === this.live.length) {
      const grown = new Uint8Array(slot * 2);
      grown.set(this.live);
      this.live = grown;
    }
    this.live[slot] = 1;
    this.slotOf.set(id, slot);
    for (const column of this.columns.values()) column.push(undefined);
    eachLeaf(record, (path, leaf) => this.putLeaf(slot, path, leaf));
  }

  /** Every slot in this order. It is kept, and slots that came since are sorted into it. */
  order(keys: readonly SortKey[]): readonly number[] {
    const order = entryOf(this.orders, JSON.stringify(keys), () => []);
    if (order.length === this.ids.length) return order;
    for (let slot = order.length; slot < this.ids.length; slot++) order.push(slot);
    // The engine's sort takes linear time over the part that is in order already.
    return order.sort(this.comparison(keys));
  }

  private comparison(keys: readonly SortKey[]): (one: number, other: number) => number {
    const columns = [
      ...keys.map((key) => ({ values: this.columns.get(key.attribute) ?? [], ...key })),
      { values: this.ids, descending: false },
    ];
    return (one, other) => {
      for (const { values, descending } of columns) {
        const first = values[one];
        const second = values[other];
        if (first === second) continue;
        if (first === undefined || second === undefined) return first === undefined ? 1 : -1;
        return first < second === descending ? 1 : -1;
      }
      return 0;
    };
  }

  private putLeaf(slot: number, path: string, leaf: Scalar): void {
    const { searchable, isFaceted } = this.roles.get(path) ?? this.findRole(path);
    if (searchable >= 0 && typeof leaf !== 'boolean') this.text.add(slot, searchable, String(leaf));
    if (isFaceted) {
      const values = entryOf(this.facets, path, () => new Map<string, number>());
      const label = String(leaf);
      const value = label.toLowerCase();
      const list = entryOf(values, value, () => {
        const created = this.facetSlots.create();
        if (label !== value) this.facetLabels.set(created, label);
        return created;
      });
      this.facetSlots.add(list, slot);
    }
    if (typeof leaf !== 'string') {
      const column = entryOf(this.numbers, path, () => ({ slots: [], values: [] }));
      column.slots.push(slot);
      column.values.push(Number(leaf));
    }
    const sorted = this.columns.get(path);
    if (sorted) sorted[slot] ??= leaf;
  }

  private findRole(path: string): Role {
    const { searchable, faceted } = this.layout;
    const isImplied = (attribute: string): boolean => attribute === '' && path === 'objectID';
    const role = {
      searchable: searchable.findIndex(
        (each) => isWithin(path, each.path) && !isImplied(each.path),
      ),
      isFaceted: faceted.some((attribute) => isWithin(path, attribute)),
    };
    this.roles.set(path, role);
    return role;
  }
}
