'use client';

import dynamic from 'next/dynamic';

export const Products = dynamic(() => import('./products'));
export const News = dynamic(() => import('./media').then((all) => all.News));
export const Tabbed = dynamic(() => import('./media').then((all) => all.Tabbed));
export const SampleStatus = dynamic(() => import('./sample-status'));
