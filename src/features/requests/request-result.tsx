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
  /** A report's sender is given nothing that ties them to it. */
  isAnonymous?: boolean;
  onClose: () => void;
}

/** Whether the service refused a request over a product or its unit. */
function isWithdrawn(outcome: Outcome | undefined): boolean {
  if (!outcome || outcome.ok) return false;
  return Object.keys(outcome.errors).some((name) => /Product__r|Quantity_Type__c/.test(name));
}

export function RequestResult(props: Props): ReactNode {
  const { outcome, locale, texts, entry, isAnonymous, onClose } = props;
  const { successTitle, successMessage, withdrawn, follow, reference } = requestMessages[locale];
  const reply = outcome?.ok && !isAnonymous ? outcome.data : undefined;
  const thanks = entry?.successMessage ?? texts?.successMessage ?? successMessage;
  return (
    <ResultDialog
      {...{ outcome, locale, onClose }}
      texts={{ successTitle, successMessage, ...texts }}
      entry={{
        ...entry,
        ...(reply && { successMessage: `${thanks} ${reference(reply.ID_Envio)}` }),
        ...(isWithdrawn(outcome) && { failMessage: withdrawn }),
      }}
    >
      {reply?.Tracked && (
        <ButtonLink href={detailPath('samples', reply.ID_Envio, locale)} look="quiet">
          {follow(reply.ID_Envio)}
        </ButtonLink>
      )}
    </ResultDialog>
  );
}
