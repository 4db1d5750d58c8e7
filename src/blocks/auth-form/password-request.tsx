'use client';

import { useState, type ReactNode } from 'react';
import type * as z from 'zod';
import type { resetRequestSchema } from '../../features/auth/credential-rules';
import { EmailField } from '../../features/auth/credentials';
import { Form, useZodForm } from '../../features/forms/form';
import { FormActions, SubmitButton } from '../../features/forms/parts';
import { ResultDialog } from '../../features/forms/result-dialog';
import { callAccount, type Outcome } from '../../features/session/call-account';
import { useSession } from '../../features/session/use-session';
import { sitePath } from '../../features/site-paths';
import { languageOf } from '../../portal/contracts/account-terms';
import { returnPathOf } from '../../portal/contracts/return-path';
import { roles } from '../../portal/contracts/roles';
import type { AuthFormProps } from './form-props';
import { messages } from './messages';
import { PasswordChange } from './password-change';

const schema = async () =>
  (await import('../../features/auth/credential-rules')).resetRequestSchema;

function ResetRequest({ locale, entry, address }: AuthFormProps & { address: string }): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(schema, { email: address });
  const [outcome, setOutcome] = useState<Outcome>();

  async function send(values: z.infer<typeof resetRequestSchema>): Promise<void> {
    const body = { ...values, idioma: languageOf(locale), returnTo: returnPathOf(location.search) };
    setOutcome(await callAccount('POST /Account/ForgotPassword', { body }));
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={send}>
      <EmailField />
      <FormActions>
        <SubmitButton>{entry.rightButton ?? texts.send}</SubmitButton>
      </FormActions>
      <ResultDialog
        {...{ outcome, locale, entry }}
        texts={texts.request}
        successHref={sitePath('home', locale)}
        onClose={() => setOutcome(undefined)}
      />
    </Form>
  );
}

/** A visitor gets a link by mail. A customer who knows their password needs none. */
export default function PasswordRequest(props: AuthFormProps): ReactNode {
  const { user } = useSession();
  const [hasForgotten, setForgotten] = useState(false);
  const customer = user?.Role === roles.customer ? user : undefined;
  if (!customer || hasForgotten) return <ResetRequest {...props} address={customer?.Email ?? ''} />;
  return <PasswordChange {...props} email={customer.Email} onForgot={() => setForgotten(true)} />;
}
