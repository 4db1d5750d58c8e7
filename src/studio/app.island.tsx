'use client';

import dynamic from 'next/dynamic';

// Both render in the browser only, and whoever is not an editor downloads just the gate.
export const StudioApp = dynamic(async () => (await import('./app')).App, { ssr: false });
export const Gate = dynamic(async () => (await import('./sign-in/gate')).Gate, { ssr: false });
