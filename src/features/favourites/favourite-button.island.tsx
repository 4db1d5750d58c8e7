'use client';

import dynamic from 'next/dynamic';

export const FavouriteButton = dynamic(() => import('./favourite-button'));
