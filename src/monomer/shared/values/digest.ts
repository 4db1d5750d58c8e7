import { isRecord } from './json';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/**
 * A short mark of a value, which tells whether it has changed. It guards no secret: the browser's
 * own digests are asynchronous, and absent on plain HTTP. Marks are stored, so this never changes.
 */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(value ?? null, withSortedKeys);
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ low, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return [low, high].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
