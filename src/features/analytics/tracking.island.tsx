'use client';

import dynamic from 'next/dynamic';

export const TrackView = dynamic(() => import('./track-view'));
export const TrackPlay = dynamic(() => import('./track-play'));
