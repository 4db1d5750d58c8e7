'use client';

import dynamic from 'next/dynamic';

export const RequestScope = dynamic(() =>
  import('./request-panel').then((all) => all.RequestScope),
);
export const RequestOpener = dynamic(() =>
  import('./request-panel').then((all) => all.RequestOpener),
);
export const RequestPanel = dynamic(() =>
  import('./request-panel').then((all) => all.RequestPanel),
);
