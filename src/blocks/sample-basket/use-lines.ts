import { useEffect, useMemo } from 'react';
import { basketOf, forgetBasket, visitorBasket } from '../../features/session/stored-basket';
import { useSession } from '../../features/session/use-session';
import { read, useStored, write } from './basket-storage';
import { joinLines, parseLines, type BasketLine } from './lines';

/** Whoever signs in gets what they chose as a visitor, and nothing of another user's. */
function takeOver(key: string): void {
  const lines = joinLines([key, visitorBasket].map(read).flatMap(parseLines));
  write(visitorBasket, []);
  forgetBasket({ except: key });
  write(key, lines);
}

/** The basket of this user or visitor, across reloads, tabs and a login. */
export function useLines(): [BasketLine[], (lines: readonly BasketLine[]) => void] {
  const { user } = useSession();
  const key = user ? basketOf(user.Id) : visitorBasket;
  useEffect(() => {
    if (key !== visitorBasket) takeOver(key);
  }, [key]);
  const stored = useStored(key);
  return [useMemo(() => parseLines(stored), [stored]), (lines) => write(key, lines)];
}
