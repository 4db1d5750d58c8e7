'use client';

import dynamic from 'next/dynamic';

// Not on the server, where a draft that makes a view throw would fail the whole preview.
export default dynamic(() => import('./live-page'), { ssr: false });
