// The login page confirms, once, the new password that led to it.
import { useEffect, useSyncExternalStore } from 'react';
import { keep, readKept } from '../../features/session/tab-storage';

const name = 'password-was-reset';
const subscribe = () => () => undefined;
let wasReset: boolean | undefined;

export function announceReset(): void {
  keep(name, 'true');
}

export function useWasReset(): boolean {
  const isAnnounced = useSyncExternalStore(
    subscribe,
    () => (wasReset ??= readKept(name) === true),
    () => false,
  );
  useEffect(() => {
    if (isAnnounced) keep(name);
  }, [isAnnounced]);
  return isAnnounced;
}
