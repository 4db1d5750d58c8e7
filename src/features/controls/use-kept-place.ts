import { useEffect, useState } from 'react';

function savedPosition(): number | undefined {
  const [entry] = performance.getEntriesByType('navigation');
  const isReturn = entry instanceof PerformanceNavigationTiming && entry.type !== 'navigate';
  try {
    return (isReturn && Number(sessionStorage.getItem(`scroll ${location.href}`))) || undefined;
  } catch {
    return undefined;
  }
}

function savePosition(): void {
  try {
    sessionStorage.setItem(`scroll ${location.href}`, String(scrollY));
  } catch {
    // With no storage, the browser's own guess stands.
  }
}

/**
 * For a list that the address selects. Its cached HTML is that of no query, so with one of these
 * parameters it stays hidden until its own items have come. A visitor who returns is then put back
 * where they were, which the browser could not do while the list was shorter.
 */
export function useKeptPlace(
  parameters: readonly string[],
  isLoading: boolean,
): { 'data-waits-for'?: string } {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    if (isLoading || isSettled) return;
    // After a frame, since the first render in the browser is still that of no query.
    const frame = requestAnimationFrame(() => {
      setSettled(true);
      const top = savedPosition();
      if (top) scrollTo({ top, behavior: 'instant' });
    });
    return () => cancelAnimationFrame(frame);
  }, [isLoading, isSettled]);

  useEffect(() => {
    addEventListener('pagehide', savePosition);
    return () => removeEventListener('pagehide', savePosition);
  }, []);
  return isSettled ? {} : { 'data-waits-for': parameters.join(' ') };
}
