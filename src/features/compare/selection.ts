// The products picked for comparing. They are kept in this browser, across pages and tabs.
import { useMemo, useSyncExternalStore } from 'react';
import { compareLimit } from './comparison';

export interface Picked {
  id: string;
  name: string;
}

const key = 'compared-products';
/** Stands in where the browser refuses storage. */
let remembered = '[]';

function read(): string {
  try {
    return localStorage.getItem(key) ?? remembered;
  } catch {
    return remembered;
  }
}

function isPicked(value: unknown): value is Picked {
  const { id, name }: Partial<Record<keyof Picked, unknown>> = Object(value);
  return typeof id === 'string' && typeof name === 'string';
}

function parse(stored: string): Picked[] {
  try {
    const list: unknown = JSON.parse(stored);
    return Array.isArray(list) ? list.filter(isPicked).slice(0, compareLimit) : [];
  } catch {
    return [];
  }
}

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

export function setSelection(picked: readonly Picked[]): void {
  const stored = JSON.stringify(picked);
  try {
    localStorage.setItem(key, stored);
  } catch {
    remembered = stored;
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

/**
 * False if there is no room. It reads the store itself: a tap that comes while the page wakes up is
 * handled by a render that knows of no selection yet.
 */
export function pick(product: Picked): boolean {
  const others = parse(read()).filter(({ id }) => id !== product.id);
  if (others.length < compareLimit) setSelection([...others, product]);
  return others.length < compareLimit;
}

export function unpick(id: string): void {
  setSelection(parse(read()).filter((each) => each.id !== id));
}

export function useSelection(): Picked[] {
  const stored = useSyncExternalStore(subscribe, read, () => '[]');
  return useMemo(() => parse(stored), [stored]);
}
