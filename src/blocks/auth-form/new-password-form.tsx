'use client';

import { ButtonLink } from 'monomer/ui';
import { useEffect, useState, type ReactNode } from 'react';
import type * as z from 'zod';
import type { resetSchema } from '../../features/auth/credential-rules';
import { EmailField, NewPasswordFields } from '../../features/auth/credentials';
import { leaveFor } from '../../features/auth/destination';
import { OnwardLink, useOnwardPath } from '../../features/auth/onward-link';
import { Form, useZodForm } from '../../features/forms/form';
import { FormActions, FormNotice, SubmitButton } from '../../features/forms/parts';
import { ResultDialog } from '../../features/forms/result-dialog';
import { callAccount, type Failure } from '../../features/session/call-account';
import { languageOf } from '../../portal/contracts/account-terms';
import styles from './auth-form.module.css';
import type { AuthFormProps } from './form-props';
import { messages } from './messages';
import { announceReset } from './reset-notice';

const schema = async () => (await import('../../features/auth/credential-rules')).resetSchema;

const mailedCode = (): string => new URLSearchParams(location.search).get('code') ?? '';

/** Where the service cannot say, the form stays, and sending it finds out. */
async function isLinkSpent(): Promise<boolean> {
  const code = mailedCode();
  if (!code) return false;
  const outcome = await callAccount('POST /Account/CheckResetCode', { body: { code } });
  return outcome.ok && !outcome.data.isValid;
}

export default function NewPasswordForm({ locale, entry, isSample }: AuthFormProps): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(schema, { email: '', password: '', confirmPassword: '' });
  const [failure, setFailure] = useState<Failure>();
  const [isSpent, setSpent] = useState(false);
  const login = useOnwardPath('login', locale);
  useEffect(() => {
    if (!isSample) void isLinkSpent().then(setSpent);
  }, [isSample]);

  async function send(values: z.infer<typeof resetSchema>): Promise<void> {
    const body = {
      email: values.email,
      resetCode: mailedCode(),
      newPassword: values.password,
      idioma: languageOf(locale),
    };
    const outcome = await callAccount('POST /Account/ResetPassword', { body });
    const [message] = (!outcome.ok && outcome.errors.newPassword) || [];
    if (message) return form.setError('password', { message }, { shouldFocus: true });
    if (outcome.ok) {
      announceReset();
      await leaveFor(login);
    } else if (outcome.errors.resetCode && (await isLinkSpent())) setSpent(true);
    else setFailure(outcome);
  }

  const newLink = (
    <OnwardLink page="changePassword" locale={locale} className={styles.link}>
      {texts.newLink}
    </OnwardLink>
  );
  if (isSpent) {
    return (
      <>
        <FormNotice tone="failure">{texts.usedLink}</FormNotice>
        <FormActions>
          <ButtonLink href={login}>{texts.titles.login}</ButtonLink>
          {newLink}
        </FormActions>
      </>
    );
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={send}>
      <EmailField />
      <NewPasswordFields />
      <FormActions>
        <SubmitButton>{entry.rightButton ?? texts.save}</SubmitButton>
        {newLink}
      </FormActions>
      <ResultDialog
        {...{ locale, entry }}
        outcome={failure}
        texts={{
          ...texts.change,
          ...(failure?.errors.resetCode && { failMessage: texts.staleCode }),
        }}
        onClose={() => setFailure(undefined)}
      />
    </Form>
  );
}
