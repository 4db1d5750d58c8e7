import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';

/** Calls `onReach` when scrolling brings it into view, but not for being there from the start. */
export function ScrollSentinel({ onReach }: { onReach: () => void }): ReactNode {
  const sentinel = useRef<HTMLDivElement>(null);
  const reach = useEffectEvent(onReach);

  useEffect(() => {
    let wasBelow = false;
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting, boundingClientRect } of entries) {
        // Tabbing scrolls too, and new cards would push the focused control out of sight.
        const isTabbing = document.querySelector(':is(a, button):focus-visible') !== null;
        if (isIntersecting && wasBelow && !isTabbing) reach();
        wasBelow = !isIntersecting && boundingClientRect.top > 0;
      }
    });
    if (sentinel.current) observer.observe(sentinel.current);
    return () => observer.disconnect();
  }, []);

  return <div ref={sentinel} />;
}
