import { useSyncExternalStore } from 'react';
import { createStore } from '../../features/session/store';

/** What this tab could not store, where the browser refuses. It then lasts as long as the page. */
const unstored = createStore<Record<string, string | undefined>>({});

export function read(key: string): string {
  try {
    return unstored.get()[key] ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function write(key: string, value: unknown): void {
  const stored = JSON.stringify(value);
  try {
    localStorage.setItem(key, stored);
    unstored.set({ ...unstored.get(), [key]: undefined });
  } catch {
    unstored.set({ ...unstored.get(), [key]: stored });
  }
}

function subscribe(onChange: () => void): () => void {
  const unsubscribe = unstored.subscribe(onChange);
  addEventListener('storage', onChange);
  return () => {
    unsubscribe();
    removeEventListener('storage', onChange);
  };
}

/** The JSON under a key, as this tab or another changes it. */
export function useStored(key: string): string {
  return useSyncExternalStore(
    subscribe,
    () => read(key),
    () => '',
  );
}
