import { useSyncExternalStore } from 'react';

const never = () => () => undefined;

/** False in the server's HTML, where a press would post a form to the page itself. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
