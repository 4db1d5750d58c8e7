// The site config names fields by paths, which may cross links, as in `seo.title`.
import { fieldValue, type Entry } from './types';

/** The values of those paths that have one. */
export function valuesAt(entry: Entry, paths: readonly string[] = []): unknown[] {
  const step = (owner: unknown, name: string): unknown =>
    owner instanceof Object ? fieldValue(owner, name) : undefined;
  return paths.flatMap((path) => path.split('.').reduce(step, entry) ?? []);
}

/** The first of them, as plain text. */
export function textAt(entry: Entry, paths?: readonly string[]): string | undefined {
  const [value] = valuesAt(entry, paths);
  const text = value instanceof Object ? fieldValue(value, 'text') : value;
  return typeof text === 'string' ? text : undefined;
}
