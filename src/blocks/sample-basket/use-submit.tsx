import { useRef, useState, type ReactNode } from 'react';
import LoginPrompt from '../../features/auth/login-prompt.island';
import { useSignInAgain } from '../../features/auth/use-sign-in-again';
import type { FormTexts } from '../../features/forms/form-texts';
import { useSend } from '../../features/forms/use-send';
import { RequestResult } from '../../features/requests/request-result';
import { callAccount, type Outcome } from '../../features/session/call-account';
import { loadSession, setSessionUser } from '../../features/session/use-session';
import { refreshRecords } from '../../features/tracking/record-changes';
import type { Locale } from '../../messages';
import type { Address } from '../../portal/contracts/address';
import type { Sample, SampleLine } from '../../portal/contracts/samples';
import type { BasketLine } from './lines';
import { messages } from './messages';

interface Submit {
  /** Whether the request was stored. */
  submit: (lines: readonly BasketLine[], address?: Address) => Promise<boolean>;
  isSending: boolean;
  dialog: ReactNode;
}

function sentLine({ sku, quantity, unit }: BasketLine): SampleLine {
  return { Product__r: { External_Id__c: sku }, Quantity__c: quantity, Quantity_Type__c: unit };
}

/** Whether someone else has signed in from another tab. The page then becomes theirs. */
async function hasChangedHands(userId: string): Promise<boolean> {
  const session = await callAccount('GET /session', {});
  const user = session.ok && session.data.user;
  if (!user || user.Id === userId) return false;
  setSessionUser(user);
  return true;
}

export function useSubmit(locale: Locale, entry: FormTexts): Submit {
  const send = useSend();
  const { asUser, signInDialog } = useSignInAgain(locale);
  const isBusy = useRef(false);
  const [isSending, setSending] = useState(false);
  const [outcome, setOutcome] = useState<Outcome<Sample[]> | 'login'>();

  async function submit(lines: readonly BasketLine[], address?: Address): Promise<boolean> {
    if (isBusy.current) return false;
    isBusy.current = true;
    setSending(true);
    const { status, user } = await loadSession();
    if (user && (await hasChangedHands(user.Id))) {
      isBusy.current = false;
      setSending(false);
      return false;
    }
    const body = lines.map((line) => ({ ...sentLine(line), ShippingAddress: address }));
    const answer =
      status === 'visitor' ? undefined : await asUser(() => send('POST /Account/Sample', { body }));
    isBusy.current = false;
    setSending(false);
    setOutcome(!answer || (!answer.ok && answer.status === 401) ? 'login' : answer);
    if (answer?.ok) refreshRecords('samples');
    return answer?.ok ?? false;
  }

  function dialog(): ReactNode {
    const onClose = (): void => setOutcome(undefined);
    if (!outcome) return null;
    if (outcome === 'login') return <LoginPrompt {...{ locale, onClose }} />;
    const { failTitle, kept, customersOnly } = messages[locale];
    const failMessage = !outcome.ok && outcome.status === 403 ? customersOnly : kept;
    const number = outcome.ok ? outcome.data[0]?.Name : undefined;
    return (
      <RequestResult
        {...{ locale, entry, onClose }}
        outcome={
          outcome.ok
            ? { ok: true, data: number ? { ID_Envio: number, Tracked: true } : null }
            : outcome
        }
        texts={{ failTitle, failMessage }}
      />
    );
  }

  return { submit, isSending, dialog: signInDialog ?? dialog() };
}
