'use client';

import { useEffect, useSyncExternalStore } from 'react';
import type { FavouriteCategory } from '../../portal/contracts/account-terms';
import type { Favourite } from '../../portal/contracts/accounts';
import { roles } from '../../portal/contracts/roles';
import { callAccount, type Outcome } from '../session/call-account';
import { retryTimer } from '../session/retry-timer';
import { createStore } from '../session/store';
import { loadSession, setSessionUser, useSession } from '../session/use-session';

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

const loading: List = { status: 'loading', favourites: [] };
const store = createStore(loading);
let isRequested = false;
/** Requests take turns, so the last list to arrive is the newest. */
let turn: Promise<unknown> = Promise.resolve();

const retryLater = retryTimer(() => request());

interface Change {
  method: 'PATCH' | 'DELETE';
  body: Pick<Favourite, 'Contentful_Id__c' | 'Category__c'>;
}

/** Every answer is the whole list. With no change, it is only read. */
function request(change?: Change): Promise<Outcome> {
  const done = turn.then(async () => {
    const outcome = await (change
      ? callAccount(`${change.method} /Account/Favorite`, { body: change.body })
      : callAccount('GET /Account/Favorite', {}));
    if (outcome.ok) store.set({ status: 'ready', favourites: outcome.data });
    else if (outcome.status === 401) setSessionUser(undefined);
    else if (!change) store.set({ ...store.get(), status: 'failed' });
    retryLater(!outcome.ok && outcome.status !== 401 && store.get().status === 'failed');
    return outcome;
  });
  turn = done;
  return done;
}

function load(): void {
  isRequested = true;
  store.set(loading);
  void request();
}

export function setFavourite(
  id: string,
  category: FavouriteCategory,
  isSaved: boolean,
): Promise<Outcome> {
  const body = { Contentful_Id__c: id, Category__c: category };
  return request({ method: isSaved ? 'PATCH' : 'DELETE', body });
}

/** The customer's list, fetched once a page. */
export function useFavourites(): Favourites {
  const session = useSession();
  const list = useSyncExternalStore(store.subscribe, store.get, () => loading);
  const isCustomer = session.user?.Role === roles.customer;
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
