'use client';

import { useState, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { callAccount, type Outcome } from '../session/call-account';
import { useSession } from '../session/use-session';
import SignInAgain from './sign-in-again.island';

interface SignedInCalls {
  /** Makes a call. If the user's session has ended, it asks them to sign in, and calls again. */
  asUser: <Data>(call: () => Promise<Outcome<Data>>) => Promise<Outcome<Data>>;
  signInDialog: ReactNode;
}

export function useSignInAgain(locale: Locale): SignedInCalls {
  const { user } = useSession();
  const [asking, setAsking] = useState<{ email: string; answer: (isBack: boolean) => void }>();

  async function asUser<Data>(call: () => Promise<Outcome<Data>>): Promise<Outcome<Data>> {
    const outcome = await call();
    if (outcome.ok || outcome.status !== 401 || !user) return outcome;
    const isBack = await new Promise<boolean>((answer) => setAsking({ email: user.Email, answer }));
    setAsking(undefined);
    const session = isBack ? await callAccount('GET /session', {}) : outcome;
    if (!session.ok) return session;
    if (session.data.user?.Id === user.Id) return call();
    // What the page holds is another customer's.
    location.reload();
    return outcome;
  }

  const signInDialog = asking && (
    <SignInAgain
      locale={locale}
      email={asking.email}
      onSignedIn={() => asking.answer(true)}
      onClose={() => asking.answer(false)}
    />
  );
  return { asUser, signInDialog };
}
