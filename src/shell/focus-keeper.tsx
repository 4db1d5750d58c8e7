'use client';

import { useEffect } from 'react';

function ancestorsOf(element: Element | null): Element[] {
  return element ? [element, ...ancestorsOf(element.parentElement)] : [];
}

/**
 * A control that removes itself, as Clear and Retry do, would drop the focus to the page's start. It
 * goes to what was around the control instead.
 */
export function FocusKeeper({ within }: { within: string }): null {
  useEffect(() => {
    const area = document.getElementById(within);
    if (!area) return;
    let chain: Element[] = [];
    const remember = (): void => void (chain = ancestorsOf(document.activeElement));
    const observer = new MutationObserver(() => {
      const [control] = chain;
      if (!control || control.isConnected || document.activeElement !== document.body) return;
      const around = chain.find((element) => element.isConnected);
      if (!(around instanceof HTMLElement)) return;
      if (!around.hasAttribute('tabindex')) around.tabIndex = -1;
      around.focus({ preventScroll: true });
    });
    observer.observe(area, { childList: true, subtree: true });
    area.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      area.removeEventListener('focusin', remember);
    };
  }, [within]);
  return null;
}
