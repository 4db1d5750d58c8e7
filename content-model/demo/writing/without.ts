import { DemoEntry } from './entries';

const isEntry = (value: unknown): value is DemoEntry => value instanceof DemoEntry;

/** Copies of these entries and all under them, whose lists lack the entries that have these ids. */
export function without(ids: readonly string[], roots: readonly DemoEntry[]): DemoEntry[] {
  const copies = new Map<DemoEntry, DemoEntry>();

  function pruned(value: unknown): unknown {
    if (isEntry(value)) return copyOf(value);
    if (!Array.isArray(value)) return value;
    return value.filter((item) => !(isEntry(item) && ids.includes(item.id))).map(pruned);
  }

  function copyOf(entry: DemoEntry): DemoEntry {
    const known = copies.get(entry);
    if (known) return known;
    const fields = Object.entries(entry.fields).map(
      ([name, value]) => [name, pruned(value)] as const,
    );
    const copy = new DemoEntry(entry.type, entry.id, Object.fromEntries(fields));
    copies.set(entry, copy);
    return copy;
  }

  return roots.map(copyOf);
}
