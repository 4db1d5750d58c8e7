import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { User } from '../../portal/contracts/accounts';

/**
 * The user whose values a form shows, and against whom its changes are told. It follows `user`,
 * and calls `show`, except while the form holds changes of its own.
 */
export function useShownUser(user: User, isHeld: boolean, show: (user: User) => void): User {
  const [shown, setShown] = useState(user);
  if (!isHeld && shown !== user) setShown(user);
  const filledFrom = useRef(shown);
  const fill = useEffectEvent(show);
  useEffect(() => {
    if (filledFrom.current !== shown) fill(shown);
    filledFrom.current = shown;
  }, [shown]);
  return shown;
}
