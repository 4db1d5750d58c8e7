import { Section, Text } from 'monomer/ui';
import type { ComponentType, ReactNode } from 'react';
import { AccountPanel } from '../../features/auth/account-panel';
import { formTexts } from '../../features/forms/form-texts';
import type { BlockProps } from '../kit';
import Confirmation from './confirmation.island';
import type { AuthFormProps } from './form-props';
import LoginForm from './login-form.island';
import { messages } from './messages';
import NewPasswordForm from './new-password-form.island';
import PasswordRequest from './password-request.island';

type Page = 'login' | 'changePassword' | 'newPassword';
type Sample = { isSample: true } | undefined;

const forms: Record<Page, ComponentType<AuthFormProps>> = {
  login: LoginForm,
  changePassword: PasswordRequest,
  newPassword: NewPasswordForm,
};

export function AuthForm(
  props: BlockProps<'formContainer', 'forms' | 'goBackButton', { page: Page }, Sample>,
): ReactNode {
  const { entry, locale, lead, options, data } = props;
  const [form] = entry.forms;
  const Island = forms[options.page];
  return (
    <AccountPanel
      entry={entry}
      lead={lead}
      title={form?.title ?? messages[locale].titles[options.page]}
      backTo={options.page === 'login' ? 'home' : 'login'}
      locale={locale}
    >
      <Island locale={locale} entry={formTexts(form)} isSample={data !== undefined} />
    </AccountPanel>
  );
}

export function EmailConfirmation(
  props: BlockProps<'baseComponent', 'title', unknown, Sample>,
): ReactNode {
  const { entry, locale, lead, data } = props;
  return (
    <Section>
      <Confirmation locale={locale} lead={lead} isSample={data !== undefined}>
        <Text of={entry} field="title" look="eyebrow" />
      </Confirmation>
    </Section>
  );
}
