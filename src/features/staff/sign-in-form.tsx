'use client';

import type { Credentials } from 'monomer/accounts';
import { signIn, type SignInFailure } from 'monomer/auth';
import { useState, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import {
  credentialMessages,
  credentialsSchema,
  EmailField,
  signInFailureText,
} from '../auth/credentials';
import { leaveFor } from '../auth/destination';
import { PasswordField } from '../forms/fields';
import { Form, useZodForm } from '../forms/form';
import { FormNotice, SubmitButton } from '../forms/parts';

export default function SignInForm({ locale }: { locale: Locale }): ReactNode {
  const texts = credentialMessages[locale];
  const form = useZodForm(credentialsSchema, { email: '', password: '' });
  const [failure, setFailure] = useState<SignInFailure>();

  async function logIn(credentials: Credentials): Promise<void> {
    setFailure(undefined);
    const failed = await signIn(credentials);
    if (failed) setFailure(failed);
    else await leaveFor(location.pathname + location.search);
  }

  return (
    <Form form={form} locale={locale} onSubmit={logIn}>
      {failure && <FormNotice tone="failure">{signInFailureText(failure, locale)}</FormNotice>}
      <EmailField />
      <PasswordField name="password" label={texts.password} />
      <SubmitButton busyLabel={texts.loggingIn}>{texts.logIn}</SubmitButton>
    </Form>
  );
}
