'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';

/** The browser's own bar, since the Studio's theme and texts are what is being downloaded. */
function Starting(): ReactNode {
  const style = {
    all: 'revert',
    position: 'fixed',
    inset: 0,
    margin: 'auto',
    accentColor: 'var(--m-text)',
  } as const;
  return <progress aria-label="Studio" style={style} />;
}

// Both render in the browser only, and whoever is not an editor downloads just the gate.
export const StudioApp = dynamic(async () => (await import('./app')).App, {
  ssr: false,
  loading: Starting,
});
export const Gate = dynamic(async () => (await import('./sign-in/gate')).Gate, {
  ssr: false,
  loading: Starting,
});
