import { usePathname, useSearchParams } from 'next/navigation';
import { startTransition, useEffect, useReducer } from 'react';
import type { FieldAddress, Ref } from './data/entities';

export const studioPaths = {
  pages: '/studio',
  entries: (contentTypeId?: string): string =>
    contentTypeId ? `/studio/entries?type=${encodeURIComponent(contentTypeId)}` : '/studio/entries',
  assets: '/studio/assets',
  account: '/studio/account',
  admin: (section?: string): string => `/studio/admin${section ? `/${section}` : ''}`,
  upkeep: (section?: string): string => `/studio/upkeep${section ? `/${section}` : ''}`,
  releases: (view?: string): string => `/studio/releases${view ? `?view=${view}` : ''}`,
  release: (id: string): string => `/studio/releases/${encodeURIComponent(id)}`,
  /** A message keeps the query of its list, for the way back. */
  inbox: (query?: URLSearchParams, id?: number): string =>
    `/studio/inbox${id ? `/${id}` : ''}${query?.size ? `?${query}` : ''}`,
  /** The composer for a page, and the form for anything else. */
  edit: ({ kind, id }: Ref): string =>
    `/studio/${kind === 'Asset' ? 'assets' : 'entries'}/${encodeURIComponent(id)}`,
  /** The same, with its own form in front and the focus on one field. */
  field: ({ field, locale, ...ref }: FieldAddress): string =>
    `${studioPaths.edit(ref)}?${new URLSearchParams({ field, locale })}`,
};

/** Moves within the Studio with no request, so that the store and its unsaved work stay. */
export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
}

const jumpListeners = new Set<() => void>();

/** Like `navigate`, but an entry that is open already is shown anew, at the place that the address names. */
export function jump(url: string): void {
  const isSameScreen = new URL(url, location.href).pathname === location.pathname;
  navigate(url);
  if (!isSameScreen) return;
  // Next takes in the new address in a transition, and the two must render together.
  startTransition(() => jumpListeners.forEach((listener) => listener()));
}

export function useJumps(): number {
  const [jumps, count] = useReducer((before: number) => before + 1, 0);
  useEffect(() => {
    jumpListeners.add(count);
    return () => void jumpListeners.delete(count);
  }, []);
  return jumps;
}

/** The segments after `/studio`, and the query. */
export function useLocation(): { segments: string[]; query: URLSearchParams } {
  const segments = usePathname().split('/').slice(2).map(decodeURIComponent);
  return { segments, query: useSearchParams() };
}
