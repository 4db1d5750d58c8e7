'use client';

import dynamic from 'next/dynamic';

export const CompareTray = dynamic(() => import('./compare-tray'));
