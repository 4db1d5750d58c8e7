import type { ReactNode } from 'react';
import { AccountPanel } from '../../features/auth/account-panel';
import { formTexts } from '../../features/forms/form-texts';
import type { BlockProps } from '../kit';
import { messages } from './messages';
import SignUpForm from './sign-up-form.island';

export function SignUpWizard({
  entry,
  locale,
  lead,
}: BlockProps<'formContainer', 'forms' | 'goBackButton'>): ReactNode {
  return (
    <AccountPanel
      entry={entry}
      lead={lead}
      title={messages[locale].title}
      backTo="login"
      locale={locale}
    >
      <SignUpForm locale={locale} entries={entry.forms.map(formTexts)} />
    </AccountPanel>
  );
}
