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
import { leaveSignedIn } from '../../features/auth/destination';
import { OnwardLink } from '../../features/auth/onward-link';
import { PasswordField } from '../../features/forms/fields';
import { Form, useZodForm } from '../../features/forms/form';
import { formMessages } from '../../features/forms/messages';
import { FormActions, FormNotice, SubmitButton } from '../../features/forms/parts';
import { failureText, wasNotMailed } from '../../features/forms/result-dialog';
import { callAccount, type Outcome } from '../../features/session/call-account';
import { useSession } from '../../features/session/use-session';
import type { Locale } from '../../messages';
import { languageOf } from '../../portal/contracts/account-terms';
import { returnPathOf } from '../../portal/contracts/return-path';
import { roles } from '../../portal/contracts/roles';
import styles from './auth-form.module.css';
import type { AuthFormProps } from './form-props';
import { messages } from './messages';
import { useWasReset } from './reset-notice';

function Resend({ email, locale }: { email: string; locale: Locale }): ReactNode {
  const [outcome, setOutcome] = useState<Outcome | 'sending'>();
  async function resend(): Promise<void> {
    setOutcome('sending');
    const body = { email, idioma: languageOf(locale), returnTo: returnPathOf(location.search) };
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
  const wasReset = useWasReset();

  // Editors and staff stay: they come to preview this page, or to sign in as a customer.
  useEffect(() => {
    if (user?.Role !== roles.customer || isSample) return;
    void leaveSignedIn(user, locale);
  }, [user, locale, isSample]);

  async function logIn(credentials: Credentials): Promise<void> {
    setFailure(undefined);
    const failed = await signIn(credentials);
    if (failed) return setFailure({ ...failed, email: credentials.email });
    const session = await callAccount('GET /session', {});
    const known = (session.ok && session.data.user) || undefined;
    await leaveSignedIn(known, locale);
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={logIn}>
      {wasReset && !failure && <FormNotice tone="success">{texts.wasReset}</FormNotice>}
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
        <OnwardLink page="changePassword" locale={locale} className={styles.link}>
          {texts.forgot}
        </OnwardLink>
      </FormActions>
      <p className={styles.aside}>
        {texts.noAccount}{' '}
        <OnwardLink page="signUp" locale={locale} className={styles.link}>
          {entry.leftButton ?? texts.register}
        </OnwardLink>
      </p>
    </Form>
  );
}
