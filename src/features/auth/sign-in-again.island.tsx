'use client';

import dynamic from 'next/dynamic';

/** Render it to open it. Its code loads then. */
export default dynamic(() => import('./sign-in-again'), { ssr: false });
