import { useMemo, useSyncExternalStore } from 'react';

/** A list repeats its name. An empty value takes the name out of the address. */
export type UrlChanges = Record<string, string | number | readonly string[] | undefined>;

/** `replace` adds no step to the history: use it for typing. */
export type ChangeUrl = (changes: UrlChanges, options?: { replace?: boolean }) => void;

const changed = 'url-state-change';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['popstate', 'hashchange', changed])
    addEventListener(event, onChange, listening);
  return () => listening.abort();
}

const changeUrl: ChangeUrl = (changes, { replace = false } = {}) => {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    url.searchParams.delete(name);
    for (const item of [value ?? []].flat()) {
      if (item !== '') url.searchParams.append(name, String(item));
    }
  }
  if (url.href === location.href) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
  dispatchEvent(new Event(changed));
};

/**
 * State that lives in the query string, so it survives a reload and Back. Cached pages are the
 * same for every query: the HTML is rendered with none.
 */
export function useUrlState(): [URLSearchParams, ChangeUrl] {
  const search = useSyncExternalStore(
    subscribe,
    () => location.search,
    () => '',
  );
  return [useMemo(() => new URLSearchParams(search), [search]), changeUrl];
}

/** The query and the anchor. */
export function useAddressEnd(): string {
  return useSyncExternalStore(
    subscribe,
    () => location.search + location.hash,
    () => '',
  );
}

/** The page number in a query, from 1. Anything else is the first page. */
export function pageNumber(value: string | null): number {
  return value !== null && /^[1-9]\d{0,5}$/.test(value) ? Number(value) : 1;
}
