export type Scalar = string | number | boolean;
export type SearchRecord = Record<string, unknown>;

export function isObject(value: unknown): value is SearchRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Visits every scalar of a record with its dotted path. The items of a list share its path. */
export function eachLeaf(
  value: unknown,
  visit: (path: string, leaf: Scalar) => void,
  path = '',
): void {
  if (Array.isArray(value)) {
    for (const item of value) eachLeaf(item, visit, path);
  } else if (isObject(value)) {
    for (const key in value) eachLeaf(value[key], visit, path ? `${path}.${key}` : key);
  } else if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
    visit(path, value);
  }
}

export function isWithin(path: string, attribute: string): boolean {
  if (attribute === '' || attribute === '*') return true;
  return path === attribute || path.startsWith(`${attribute}.`);
}

/** The parts of a record that lie within `kept` and outside `dropped`. */
export function project(
  record: SearchRecord,
  kept: readonly string[],
  dropped: readonly string[] = [],
  parent = '',
): SearchRecord {
  const entries = Object.entries(record).flatMap(([key, value]): [string, unknown][] => {
    const path = parent + key;
    if (dropped.some((attribute) => isWithin(path, attribute))) return [];
    const isKept = kept.some((attribute) => isWithin(path, attribute));
    const reachesInside = (isKept ? dropped : kept).some((each) => each.startsWith(`${path}.`));
    if (!reachesInside) return isKept ? [[key, value]] : [];
    const inner = (item: unknown): unknown =>
      isObject(item) ? project(item, kept, dropped, `${path}.`) : item;
    return [[key, Array.isArray(value) ? value.map(inner) : inner(value)]];
  });
  return Object.fromEntries(entries);
}

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}
