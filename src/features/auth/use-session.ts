'use client';

import dynamic from 'next/dynamic';
import { createContext, use, useEffect, useSyncExternalStore } from 'react';
import type { User } from '../../contracts/accounts';
import { callAccount } from './call-account';
import { createStore } from './store';

export type Session =
  { status: 'loading' | 'visitor'; user?: undefined } | { status: 'signed-in'; user: User };

const loading: Session = { status: 'loading' };
const store = createStore<Session>(loading);
let request: Promise<void> | undefined;

/** The user whom the server knew as it rendered the page. */
export const KnownUser = createContext<User | undefined>(undefined);

/** Tells every island of the page, as after a saved profile or a 401. */
export function setSessionUser(user: User | undefined): void {
  store.set(user ? { status: 'signed-in', user } : { status: 'visitor' });
}

async function fetchSession(): Promise<void> {
  const outcome = await callAccount<{ user: User | null }>({ path: '/session' });
  setSessionUser((outcome.ok && outcome.data.user) || undefined);
}

/** Asks once a page, whoever calls. */
export async function loadSession(): Promise<Session> {
  if (store.get() === loading) await (request ??= fetchSession());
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
    if (!known) void loadSession();
    else if (store.get() === loading) setSessionUser(known);
  }, [known]);
  return known && session === loading ? { status: 'signed-in', user: known } : session;
}

/** Render it to open it. Its code loads then. */
export const LoginPrompt = dynamic(() => import('./login-prompt'), { ssr: false });
