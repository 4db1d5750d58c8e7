'use client';

import dynamic from 'next/dynamic';

export const ImportScreen = dynamic(() => import('./import-screen'), { ssr: false });
