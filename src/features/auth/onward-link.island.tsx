'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('./onward-link').then(({ OnwardLink }) => OnwardLink));
