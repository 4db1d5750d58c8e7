'use client';

import { useEffect, useSyncExternalStore } from 'react';
import type { FavouriteCategory } from '../../portal/contracts/account-terms';
import type { Favourite } from '../../portal/contracts/accounts';
import { callAccount, type Outcome } from '../auth/call-account';
import { retryTimer } from '../auth/retry-timer';
import { createStore } from '../auth/store';
import { loadSession, setSessionUser, useSession } from '../auth/use-session';

interface List {
  status: 'loading' | 'ready' | 'failed';
  favourites: readonly Favourite[];
}

export interface Favourites extends Omit<List, 'status'> {
  /** Only customers have favourites, so editors and staff count as visitors here. */
  status: List['status'] | 'visitor';
  /** The entry ids of a category, newest first. */
  idsOf: (category: FavouriteCategory) => string[];
  retry: () => void;
}

const path = '/Account/Favorite';
const loading: List = { status: 'loading', favourites: [] };
const store = createStore(loading);
let isRequested = false;
/** Requests take turns, so the last list to arrive is the newest. */
let turn: Promise<unknown> = Promise.resolve();

const retryLater = retryTimer(() => request('GET'));

function request(method: 'GET' | 'PATCH' | 'DELETE', body?: object): Promise<Outcome> {
  const done = turn.then(async () => {
    const outcome = await callAccount<Favourite[]>({ method, path, body });
    if (outcome.ok) store.set({ status: 'ready', favourites: outcome.data });
    else if (outcome.status === 401) setSessionUser(undefined);
    else if (method === 'GET') store.set({ ...store.get(), status: 'failed' });
    retryLater(!outcome.ok && outcome.status !== 401 && store.get().status === 'failed');
    return outcome;
  });
  turn = done;
  return done;
}

function load(): void {
  isRequested = true;
  store.set(loading);
  void request('GET');
}

export function setFavourite(
  id: string,
  category: FavouriteCategory,
  isSaved: boolean,
): Promise<Outcome> {
  return request(isSaved ? 'PATCH' : 'DELETE', { Contentful_Id__c: id, Category__c: category });
}

/** The customer's list, fetched once a page. */
export function useFavourites(): Favourites {
  const session = useSession();
  const list = useSyncExternalStore(store.subscribe, store.get, () => loading);
  const isCustomer = session.user?.Role === 'customer';
  useEffect(() => {
    if (isCustomer && !isRequested) load();
  }, [isCustomer]);

  const favourites = isCustomer ? list.favourites : loading.favourites;
  return {
    status: isCustomer ? list.status : session.user ? 'visitor' : session.status,
    favourites,
    idsOf: (category) =>
      favourites
        .filter(({ Category__c }) => Category__c === category)
        .map(({ Contentful_Id__c }) => Contentful_Id__c),
    retry: isCustomer ? load : () => void loadSession(),
  };
}
