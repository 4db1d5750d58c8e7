'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('../../ui/forms/live-form'));
