'use client';

import dynamic from 'next/dynamic';

export const UserName = dynamic(() => import('./user-facts').then((module) => module.UserName));
export const LastAccess = dynamic(() => import('./user-facts').then((module) => module.LastAccess));
