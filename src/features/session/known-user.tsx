'use client';

import type { ReactNode } from 'react';
import type { User } from '../../portal/contracts/accounts';
import { KnownUser } from './use-session';

/** For pages that render per request: their islands start signed in, and fetch no session. */
export function WithUser({ user, children }: { user: User; children: ReactNode }): ReactNode {
  return <KnownUser value={user}>{children}</KnownUser>;
}
