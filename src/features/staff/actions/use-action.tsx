'use client';

import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { FormNotice } from '../../forms/parts';
import { failureText } from '../../forms/result-dialog';
import { useIsHydrated } from '../../forms/use-is-hydrated';
import { useSend } from '../../forms/use-send';
import type {
  AccountInput,
  AccountReply,
  AccountRoute,
  Failure,
  Outcome,
} from '../../session/call-account';
import { actionMessages } from './messages';

interface Action {
  /** Sends a change, and draws the page again. Nothing is sent while another is under way. */
  run: <Route extends AccountRoute>(
    route: Route,
    input: AccountInput<Route>,
  ) => Promise<Outcome<AccountReply<Route>> | undefined>;
  /** Tells of a refusal that needs no request. */
  refuse: (status: number) => void;
  notice: ReactNode;
  /** For each control that calls `run`. */
  control: { disabled: boolean; 'aria-disabled': true | undefined };
}

function reasonOf(failure: Failure, locale: Locale): string {
  const texts = actionMessages[locale];
  if (failure.status === 413) return texts.tooLarge;
  if (Object.keys(failure.errors).some((name) => name.endsWith('Product__r')))
    return texts.noProduct;
  const [, reason] = Object.entries(texts.refusals).find(([name]) => name in failure.errors) ?? [];
  return reason ?? failureText(failure, locale, texts.failed);
}

export function useAction(locale: Locale): Action {
  const send = useSend();
  const router = useRouter();
  const isHydrated = useIsHydrated();
  const [outcome, setOutcome] = useState<Outcome | 'sending'>();
  const [isRefreshing, startRefresh] = useTransition();
  const isBusy = outcome === 'sending' || isRefreshing;

  async function run<Route extends AccountRoute>(
    route: Route,
    input: AccountInput<Route>,
  ): Promise<Outcome<AccountReply<Route>> | undefined> {
    if (isBusy) return undefined;
    setOutcome('sending');
    const result = await send(route, input);
    setOutcome(result);
    if (result.ok || result.status === 409) startRefresh(() => router.refresh());
    return result;
  }

  const notice = !isBusy && outcome && (
    <FormNotice tone={outcome.ok ? 'success' : 'failure'}>
      {outcome.ok ? actionMessages[locale].saved : reasonOf(outcome, locale)}
    </FormNotice>
  );
  return {
    run,
    refuse: (status) => setOutcome({ ok: false, status, errors: {} }),
    notice,
    control: { disabled: !isHydrated, 'aria-disabled': isBusy || undefined },
  };
}
