'use client';

import type { MouseEvent, ReactNode } from 'react';
import { track } from './track';

interface Props {
  id: string;
  title: string;
  children: ReactNode;
}

/** Reports the start of a video that plays in the page, whose player knows nothing of accounts. */
export default function TrackPlay({ id, title, children }: Props): ReactNode {
  function report({ target }: MouseEvent): void {
    if (!(target instanceof Element && target.closest('button'))) return;
    track('view-video', { pageCategory: 'videos', contentfulId: id, itemName: title });
  }
  return (
    <div style={{ display: 'contents' }} onClickCapture={report}>
      {children}
    </div>
  );
}
