'use client';

import type { ReactNode } from 'react';
import type { FormEntry } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import type { Failure, Outcome } from '../session/call-account';
import { MessageDialog } from '../session/message-dialog';
import { sitePath } from '../site-paths';
import { formMessages } from './messages';

/** A form's entry has these too, and what editors wrote there wins. */
export type ResultTexts = Partial<
  Pick<FormEntry, 'successTitle' | 'successMessage' | 'failTitle' | 'failMessage' | 'messageButton'>
>;

/** Names the cause where the visitor can act on it. */
export function failureText(failure: Failure, locale: Locale, otherwise?: string): string {
  const texts = formMessages[locale];
  if (failure.status === 401) return texts.signedOut;
  if (failure.status !== 429) return otherwise ?? texts.failMessage;
  return texts.throttled(Math.ceil((failure.retryAfterSeconds ?? 60) / 60));
}

/** Whether a link that the request should have mailed could not leave. */
export function wasNotMailed(outcome: Outcome): boolean {
  return outcome.ok && outcome.data instanceof Object && 'NotMailed' in outcome.data;
}

interface Props {
  /** The dialog is open while there is one. */
  outcome: Outcome | undefined;
  locale: Locale;
  texts: ResultTexts;
  entry?: ResultTexts;
  /** Where closing a success leads. */
  successHref?: string;
  onClose: () => void;
  /** Stands beside the button of a success. */
  children?: ReactNode;
}

export function ResultDialog(props: Props): ReactNode {
  const { outcome, locale, texts, entry, successHref, onClose } = props;
  if (!outcome) return null;
  if (wasNotMailed(outcome)) {
    const { notMailedTitle: title, notMailed: text } = formMessages[locale];
    const toContact = (): void => location.assign(sitePath('contact', locale));
    return <MessageDialog tone="success" {...{ locale, title, text }} onClose={toContact} />;
  }
  const text = (name: keyof ResultTexts): string | undefined => entry?.[name] ?? texts[name];
  const shared = { locale, confirmLabel: text('messageButton') };
  return outcome.ok ? (
    <MessageDialog
      {...shared}
      tone="success"
      title={text('successTitle') ?? ''}
      text={text('successMessage')}
      onClose={successHref ? () => location.assign(successHref) : onClose}
    >
      {props.children}
    </MessageDialog>
  ) : (
    <MessageDialog
      {...shared}
      tone="failure"
      title={text('failTitle') ?? formMessages[locale].failTitle}
      text={failureText(outcome, locale, text('failMessage'))}
      onClose={onClose}
    />
  );
}
