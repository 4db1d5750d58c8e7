'use client';

import { useState, type ReactNode } from 'react';
import type * as z from 'zod';
import type { changeSchema } from '../../features/auth/credential-rules';
import { credentialMessages, EmailField, NewPasswordFields } from '../../features/auth/credentials';
import { PasswordField } from '../../features/forms/fields';
import { Form, useZodForm } from '../../features/forms/form';
import { FormActions, SubmitButton } from '../../features/forms/parts';
import { ResultDialog } from '../../features/forms/result-dialog';
import { callAccount, type Outcome } from '../../features/session/call-account';
import { sitePath } from '../../features/site-paths';
import { problems } from '../../portal/contracts/form-terms';
import styles from './auth-form.module.css';
import type { AuthFormProps } from './form-props';
import { messages } from './messages';

const schema = async () => (await import('../../features/auth/credential-rules')).changeSchema;

type Props = AuthFormProps & { email: string; onForgot: () => void };

export function PasswordChange({ locale, entry, email, onForgot }: Props): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(schema, {
    email,
    currentPassword: '',
    password: '',
    confirmPassword: '',
  });
  const [outcome, setOutcome] = useState<Outcome>();

  async function send(values: z.infer<typeof changeSchema>): Promise<void> {
    const body = { currentPassword: values.currentPassword, newPassword: values.password };
    const result = await callAccount('POST /Account/ChangePassword', { body });
    const [message] = (!result.ok && result.errors.newPassword) || [];
    if (message) return form.setError('password', { message }, { shouldFocus: true });
    if (result.ok || !result.errors.currentPassword) return setOutcome(result);
    form.setError('currentPassword', { message: problems.wrongPassword }, { shouldFocus: true });
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={send}>
      <EmailField disabled />
      <PasswordField name="currentPassword" label={credentialMessages[locale].currentPassword} />
      <NewPasswordFields />
      <FormActions>
        <SubmitButton>{texts.save}</SubmitButton>
        <button type="button" className={styles.link} onClick={onForgot}>
          {texts.forgot}
        </button>
      </FormActions>
      <ResultDialog
        {...{ outcome, locale }}
        texts={texts.change}
        successHref={sitePath('myAccount', locale)}
        onClose={() => setOutcome(undefined)}
      />
    </Form>
  );
}
