'use client';

import dynamic from 'next/dynamic';

export const DocumentLink = dynamic(() => import('./document-link'));
