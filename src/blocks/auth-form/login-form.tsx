'use client';

import type { Credentials } from 'monomer/accounts';
import { signIn, type SignInFailure } from 'monomer/auth';
import { useEffect, useState, type ReactNode } from 'react';
import {
  credentialMessages,
  credentialsSchema,
  EmailField,
  signInFailureText,
} from '../../features/auth/credentials';
import { destinationOf, leaveFor } from '../../features/auth/destination';
import { PasswordField } from '../../features/forms/fields';
import { Form, useZodForm } from '../../features/forms/form';
import { formMessages } from '../../features/forms/messages';
import { FormActions, FormNotice, SubmitButton } from '../../features/forms/parts';
import { failureText, wasNotMailed } from '../../features/forms/result-dialog';
import { callAccount, type Outcome } from '../../features/session/call-account';
import { useSession } from '../../features/session/use-session';
import { sitePath } from '../../features/site-paths';
import type { Locale } from '../../messages';
import { languageOf } from '../../portal/contracts/account-terms';
import { roles } from '../../portal/contracts/roles';
import styles from './auth-form.module.css';
import type { AuthFormProps } from './form-props';
import { messages } from './messages';

function Resend({ email, locale }: { email: string; locale: Locale }): ReactNode {
  const [outcome, setOutcome] = useState<Outcome | 'sending'>();
  async function resend(): Promise<void> {
    setOutcome('sending');
    const body = { email, idioma: languageOf(locale) };
    setOutcome(await callAccount('POST /Account/ResendConfirmation', { body }));
  }
  const isSending = outcome === 'sending';
  if (!isSending && outcome?.ok) {
    return (
      <p>{wasNotMailed(outcome) ? formMessages[locale].notMailed : messages[locale].resent}</p>
    );
  }
  return (
    <p>
      {!isSending && outcome?.ok === false && `${failureText(outcome, locale)} `}
      <button
        type="button"
        className={styles.link}
        disabled={isSending}
        onClick={() => void resend()}
      >
        {messages[locale].resend}
      </button>
    </p>
  );
}

export default function LoginForm({ locale, entry, isSample }: AuthFormProps): ReactNode {
  const texts = { ...messages[locale], ...credentialMessages[locale] };
  const form = useZodForm(credentialsSchema, { email: '', password: '' });
  const [failure, setFailure] = useState<SignInFailure & { email: string }>();
  const { user } = useSession();

  // Editors and staff stay: they come to preview this page, or to sign in as a customer.
  useEffect(() => {
    if (user?.Role !== roles.customer || isSample) return;
    location.replace(destinationOf(user, locale, location.search));
  }, [user, locale, isSample]);

  async function logIn(credentials: Credentials): Promise<void> {
    setFailure(undefined);
    const failed = await signIn(credentials);
    if (failed) return setFailure({ ...failed, email: credentials.email });
    const session = await callAccount('GET /session', {});
    const known = (session.ok && session.data.user) || undefined;
    await leaveFor(destinationOf(known, locale, location.search));
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={logIn}>
      {failure && (
        <FormNotice tone="failure">
          {signInFailureText(failure, locale)}
          {failure.reason === 'invalid' && failure.isUnconfirmed && (
            <Resend email={failure.email} locale={locale} />
          )}
        </FormNotice>
      )}
      <EmailField />
      <PasswordField name="password" label={texts.password} />
      <FormActions>
        <SubmitButton busyLabel={texts.loggingIn}>{entry.rightButton ?? texts.logIn}</SubmitButton>
        <a href={sitePath('changePassword', locale)} className={styles.link}>
          {texts.forgot}
        </a>
      </FormActions>
      <p className={styles.aside}>
        {texts.noAccount}{' '}
        <a href={sitePath('signUp', locale)} className={styles.link}>
          {entry.leftButton ?? texts.register}
        </a>
      </p>
    </Form>
  );
}
