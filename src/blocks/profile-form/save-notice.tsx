import type { ReactNode } from 'react';
import { useFormSettings } from '../../features/forms/form';
import type { FormTexts } from '../../features/forms/form-texts';
import { FormNotice } from '../../features/forms/parts';
import { failureText } from '../../features/forms/result-dialog';
import type { Outcome } from '../../features/session/call-account';
import type { Locale } from '../../messages';
import type { User } from '../../portal/contracts/accounts';
import { messages } from './messages';

/** What each section of My Account is given. */
export interface SectionProps {
  user: User;
  locale: Locale;
  entry: FormTexts;
}

export function SaveNotice({ outcome, entry }: { outcome?: Outcome; entry: FormTexts }): ReactNode {
  const { locale } = useFormSettings();
  if (!outcome) return null;
  return outcome.ok ? (
    <FormNotice tone="success">{entry.successMessage ?? messages[locale].saved}</FormNotice>
  ) : (
    <FormNotice tone="failure">{failureText(outcome, locale, entry.failMessage)}</FormNotice>
  );
}
