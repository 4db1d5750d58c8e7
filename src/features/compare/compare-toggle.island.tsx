'use client';

import dynamic from 'next/dynamic';

export const CompareToggle = dynamic(() => import('./compare-toggle'));
