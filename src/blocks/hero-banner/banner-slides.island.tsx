'use client';

import dynamic from 'next/dynamic';

// Only a `dynamic` call in a client file keeps an island off the pages that do not show it.
export default dynamic(() => import('./banner-slides'));
