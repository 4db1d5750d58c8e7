'use client';

import type { Credentials } from 'monomer/accounts';
import { signIn, type SignInFailure } from 'monomer/auth';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { defineMessages, type Locale } from '../../messages';
import { Overlay } from '../controls/overlay';
import { PasswordField } from '../forms/fields';
import { Form, useZodForm } from '../forms/form';
import { FormActions, FormNotice, SubmitButton } from '../forms/parts';
import { sitePath } from '../site-paths';
import {
  credentialMessages,
  credentialsSchema,
  EmailField,
  signInFailureText,
} from './credentials';

const messages = defineMessages({
  'pt-BR': {
    title: 'Sua sessão terminou',
    text: 'Entre de novo para continuar. Nada se perdeu.',
    forgot: 'Esqueci a senha',
  },
  es: {
    title: 'Su sesión terminó',
    text: 'Inicie sesión de nuevo para continuar. No se perdió nada.',
    forgot: 'Olvidé mi contraseña',
  },
  en: {
    title: 'Your session has ended',
    text: 'Log in again to go on. Nothing is lost.',
    forgot: 'I forgot my password',
  },
});

interface Props {
  locale: Locale;
  email: string;
  onSignedIn: () => void;
  onClose: () => void;
}

/** Signs a user in again without leaving the page. */
export default function SignInAgain({ locale, email, onSignedIn, onClose }: Props): ReactNode {
  const texts = { ...credentialMessages[locale], ...messages[locale] };
  const form = useZodForm(credentialsSchema, { email, password: '' });
  const [failure, setFailure] = useState<SignInFailure>();

  async function logIn(credentials: Credentials): Promise<void> {
    const failed = await signIn(credentials);
    setFailure(failed);
    if (!failed) onSignedIn();
  }

  return createPortal(
    <Overlay open title={texts.title} {...{ locale, onClose }}>
      <Form form={form} locale={locale} onSubmit={logIn}>
        <FormNotice tone="failure">
          {failure ? signInFailureText(failure, locale) : texts.text}
        </FormNotice>
        <EmailField />
        <PasswordField name="password" label={texts.password} />
        <FormActions>
          <SubmitButton busyLabel={texts.loggingIn}>{texts.logIn}</SubmitButton>
          <a href={sitePath('changePassword', locale)} target="_blank">
            {texts.forgot}
          </a>
        </FormActions>
      </Form>
    </Overlay>,
    document.body,
  );
}
