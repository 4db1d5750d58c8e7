import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { createStore } from '../../features/session/store';
import { basketOf, forgetBasket, visitorBasket } from '../../features/session/stored-basket';
import { useSession } from '../../features/session/use-session';
import { joinLines, parseLines, type BasketLine } from './lines';

/** What this tab could not store, where the browser refuses. It then lasts as long as the page. */
const unstored = createStore<Record<string, string | undefined>>({});

function read(key: string): string {
  try {
    return unstored.get()[key] ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

function write(key: string, lines: readonly BasketLine[]): void {
  const stored = JSON.stringify(lines);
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

/** Whoever signs in gets what they chose as a visitor, and nothing of another user's. */
function takeOver(key: string): void {
  const lines = joinLines([key, visitorBasket].map(read).flatMap(parseLines));
  write(visitorBasket, []);
  forgetBasket({ except: key });
  write(key, lines);
}

/** The basket of this user or visitor, across reloads, tabs and a login. */
export function useLines(): [BasketLine[], (lines: readonly BasketLine[]) => void] {
  const { user } = useSession();
  const key = user ? basketOf(user.Id) : visitorBasket;
  useEffect(() => {
    if (key !== visitorBasket) takeOver(key);
  }, [key]);
  const stored = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => '',
  );
  return [useMemo(() => parseLines(stored), [stored]), (lines) => write(key, lines)];
}
