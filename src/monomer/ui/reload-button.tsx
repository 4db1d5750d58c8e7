'use client';

import type { ReactNode } from 'react';
import { Button } from './button';

export function ReloadButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <Button look="secondary" onClick={() => location.reload()}>
      {children}
    </Button>
  );
}
