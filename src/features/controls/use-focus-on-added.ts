import { useEffect, useRef, type RefObject } from 'react';

/**
 * Items are added above "View more", so the keyboard would skip them. Call the result on a press,
 * and the focus moves to the first new item once it shows.
 */
export function useFocusOnAdded(list: RefObject<HTMLElement | null>, shown: number): () => void {
  const firstAdded = useRef<number>(undefined);

  useEffect(() => {
    if (firstAdded.current === undefined) return;
    const item = list.current?.querySelectorAll('li')[firstAdded.current];
    item?.querySelector<HTMLElement>('a, button')?.focus();
    firstAdded.current = undefined;
  }, [list, shown]);

  return () => {
    if (document.activeElement?.matches(':focus-visible')) firstAdded.current = shown;
  };
}
