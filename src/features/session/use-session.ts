'use client';

import { createContext, use, useEffect, useSyncExternalStore } from 'react';
import type { User } from '../../portal/contracts/accounts';
import { callAccount } from './call-account';
import { retryTimer } from './retry-timer';
import { createStore } from './store';

/** `failed` is neither a visitor nor a user: the server could not say, and is asked again. */
export type Session =
  | { status: 'loading' | 'failed' | 'visitor'; user?: undefined }
  | { status: 'signed-in'; user: User };

const loading: Session = { status: 'loading' };
const store = createStore<Session>(loading);
let request: Promise<void> | undefined;

/** The user whom the server knew as it rendered the page. */
export const KnownUser = createContext<User | undefined>(undefined);

/** Tells every island of the page, as after a saved profile or a 401. */
export function setSessionUser(user: User | undefined): void {
  store.set(user ? { status: 'signed-in', user } : { status: 'visitor' });
}

const retryLater = retryTimer(loadSession);

async function fetchSession(): Promise<void> {
  const outcome = await callAccount('GET /session', {});
  request = undefined;
  if (outcome.ok) setSessionUser(outcome.data.user ?? undefined);
  else if (!store.get().user) store.set({ status: 'failed' });
  retryLater(store.get().status === 'failed');
}

/** Asks once a page, whoever calls, and again while there is no answer. */
export async function loadSession(): Promise<Session> {
  if (['loading', 'failed'].includes(store.get().status)) await (request ??= fetchSession());
  return store.get();
}

/** Back and Forward may bring a page back as it was before a login or a logout. */
function refreshRestoredPage({ persisted }: PageTransitionEvent): void {
  if (persisted) void fetchSession();
}

export function useSession(): Session {
  const known = use(KnownUser);
  const session = useSyncExternalStore(store.subscribe, store.get, () => loading);
  useEffect(() => {
    addEventListener('pageshow', refreshRestoredPage);
    if (store.get() !== loading) return;
    if (known) setSessionUser(known);
    else void loadSession();
  }, [known]);
  return known && session === loading ? { status: 'signed-in', user: known } : session;
}
