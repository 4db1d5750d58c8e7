import { useMemo, useSyncExternalStore } from 'react';
import { createStore } from '../../features/session/store';
import { basketKey } from '../../features/session/stored-basket';
import { parseLines, type BasketLine } from './lines';

/** This tab's own last write, which is all there is where the browser refuses storage. */
const written = createStore('');

function read(): string {
  try {
    return localStorage.getItem(basketKey) ?? written.get();
  } catch {
    return written.get();
  }
}

function write(lines: readonly BasketLine[]): void {
  const stored = JSON.stringify(lines);
  try {
    localStorage.setItem(basketKey, stored);
  } catch {
    // The basket then lasts as long as the page.
  }
  written.set(stored);
}

function subscribe(onChange: () => void): () => void {
  const unsubscribe = written.subscribe(onChange);
  addEventListener('storage', onChange);
  return () => {
    unsubscribe();
    removeEventListener('storage', onChange);
  };
}

/** The basket of this browser, across reloads, tabs and a login. */
export function useLines(): [BasketLine[], typeof write] {
  const stored = useSyncExternalStore(subscribe, read, () => '');
  return [useMemo(() => parseLines(stored), [stored]), write];
}
