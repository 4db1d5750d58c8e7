'use client';

import { email, newPassword, password } from 'monomer/forms';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { checkConfirmation, EmailField, NewPasswordFields } from '../../features/auth/credentials';
import { leaveFor } from '../../features/auth/destination';
import { Form, useZodForm } from '../../features/forms/form';
import { FormActions, SubmitButton } from '../../features/forms/parts';
import { ResultDialog } from '../../features/forms/result-dialog';
import { callAccount, type Failure } from '../../features/session/call-account';
import { sitePath } from '../../features/site-paths';
import { languageOf } from '../../portal/contracts/account-terms';
import styles from './auth-form.module.css';
import type { AuthFormProps } from './form-props';
import { messages } from './messages';

const schema = z
  .object({ email, password: newPassword, confirmPassword: password })
  .superRefine(checkConfirmation);

export default function NewPasswordForm({ locale, entry }: AuthFormProps): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(schema, { email: '', password: '', confirmPassword: '' });
  const [failure, setFailure] = useState<Failure>();

  async function send(values: z.infer<typeof schema>): Promise<void> {
    const body = {
      email: values.email,
      resetCode: new URLSearchParams(location.search).get('code') ?? '',
      newPassword: values.password,
      idioma: languageOf(locale),
    };
    const outcome = await callAccount('POST /Account/ResetPassword', { body });
    if (outcome.ok) await leaveFor(sitePath('login', locale));
    else setFailure(outcome);
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={send}>
      <EmailField />
      <NewPasswordFields />
      <FormActions>
        <SubmitButton>{entry.rightButton ?? texts.save}</SubmitButton>
        <a href={sitePath('changePassword', locale)} className={styles.link}>
          {texts.newLink}
        </a>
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
