import { DemoEntry } from './entries';

/** Copies of these entries and all under them, whose lists lack the entries that have these ids. */
export function without(ids: readonly string[], roots: readonly DemoEntry[]): DemoEntry[] {
  const copies = new Map<DemoEntry, DemoEntry>();

  function pruned(value: unknown): unknown {
    if (value instanceof DemoEntry) return copyOf(value);
    if (!Array.isArray(value)) return value;
    return value
      .filter((item) => !(item instanceof DemoEntry && ids.includes(item.id)))
      .map(pruned);
  }

  function copyOf(entry: DemoEntry): DemoEntry {
    const known = copies.get(entry);
    if (known) return known;
    const fields = Object.entries(entry.fields).map(([name, value]) => [name, pruned(value)]);
    const copy = new DemoEntry(entry.type, entry.id, Object.fromEntries(fields));
    copies.set(entry, copy);
    return copy;
  }

  return roots.map(copyOf);
}
