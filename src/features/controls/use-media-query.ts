import { useCallback, useSyncExternalStore } from 'react';

/** `onServer` is the answer that the HTML is rendered with, until the page is hydrated. */
export function useMediaQuery(query: string, onServer = true): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => onServer,
  );
}
