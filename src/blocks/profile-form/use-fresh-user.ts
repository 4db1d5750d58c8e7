import { useEffect } from 'react';
import type { User } from '../../portal/contracts/accounts';
import { callAccount } from '../../features/session/call-account';
import { setSessionUser } from '../../features/session/use-session';

/** Reads the user again whenever the tab comes back into view, since another may have saved. */
export function useFreshUser(user: User | undefined): void {
  useEffect(() => {
    if (!user) return undefined;
    // A save changes `user`, and an answer that was on its way by then is older than the save.
    const current = new AbortController();
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      const outcome = await callAccount('GET /session', {});
      const fresh = outcome.ok && outcome.data.user;
      if (fresh && !current.signal.aborted) setSessionUser(fresh);
    }
    document.addEventListener('visibilitychange', () => void refresh(), { signal: current.signal });
    return () => current.abort();
  }, [user]);
}
