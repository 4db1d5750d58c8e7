export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The items of a list, and none for anything else. */
export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function isDeeperThan(limit: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return limit === 0 || Object.values(value).some((child) => isDeeperThan(limit - 1, child));
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Drops the keys that are given no new name. */
export function mapKeys<Value>(
  record: Readonly<Record<string, Value>>,
  rename: (key: string) => string | undefined,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => {
      const renamed = rename(key);
      return renamed === undefined ? [] : [[renamed, value] as const];
    }),
  );
}

export function repeatedIn<Item>(items: readonly Item[]): Item[] {
  const seen = new Set<Item>();
  return [...new Set(items.filter((item) => seen.size === seen.add(item).size))];
}
