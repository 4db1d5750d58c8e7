import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { MessageReply } from '../../portal/contracts/contact';
import { ResultDialog, type ResultTexts } from '../forms/result-dialog';
import type { Outcome } from '../session/call-account';
import { detailPath } from '../tracking/paths';
import { requestMessages } from './messages';

interface Props {
  outcome: Outcome<MessageReply | null> | undefined;
  locale: Locale;
  /** In place of the standard texts. */
  texts?: ResultTexts;
  entry?: ResultTexts;
  onClose: () => void;
}

/** Whether the service refused a request over a product or its unit. */
function isWithdrawn(outcome: Outcome | undefined): boolean {
  if (!outcome || outcome.ok) return false;
  return Object.keys(outcome.errors).some((name) => /Product__r|Quantity_Type__c/.test(name));
}

export function RequestResult({ outcome, locale, texts, entry, onClose }: Props): ReactNode {
  const { successTitle, successMessage, withdrawn, follow } = requestMessages[locale];
  const number = outcome?.ok && outcome.data?.Tracked && outcome.data.ID_Envio;
  return (
    <ResultDialog
      {...{ outcome, locale, onClose }}
      texts={{ successTitle, successMessage, ...texts }}
      entry={isWithdrawn(outcome) ? { ...entry, failMessage: withdrawn } : entry}
    >
      {number && (
        <ButtonLink href={detailPath('samples', number, locale)} look="quiet">
          {follow(number)}
        </ButtonLink>
      )}
    </ResultDialog>
  );
}
