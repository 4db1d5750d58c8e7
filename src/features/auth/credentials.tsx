'use client';

import type { Credentials } from 'monomer/accounts';
import type { SignInFailure } from 'monomer/auth';
import type { ReactNode } from 'react';
import type { ZodType } from 'zod';
import { defineMessages, type Locale } from '../../messages';
import { PasswordField, TextField } from '../forms/fields';
import { useFormSettings } from '../forms/form';
import { formMessages } from '../forms/messages';

export const credentialMessages = defineMessages({
  'pt-BR': {
    email: 'E-mail corporativo',
    password: 'Senha',
    currentPassword: 'Senha atual',
    newPassword: 'Nova senha',
    confirmPassword: 'Confirme a senha',
    logIn: 'Entrar',
    loggingIn: 'Entrando...',
    invalid: 'Credenciais inválidas. Tente novamente.',
    unconfirmed: 'Confirme seu e-mail antes de entrar.',
    unavailable: 'Não é possível entrar agora. Verifique a conexão e tente novamente.',
  },
  es: {
    email: 'Correo corporativo',
    password: 'Contraseña',
    currentPassword: 'Contraseña actual',
    newPassword: 'Contraseña nueva',
    confirmPassword: 'Confirme la contraseña',
    logIn: 'Iniciar sesión',
    loggingIn: 'Ingresando...',
    invalid: 'Credenciales no válidas. Inténtelo de nuevo.',
    unconfirmed: 'Confirme su correo antes de ingresar.',
    unavailable: 'No es posible iniciar sesión ahora. Revise la conexión e inténtelo de nuevo.',
  },
  en: {
    email: 'Corporate email',
    password: 'Password',
    currentPassword: 'Current password',
    newPassword: 'New password',
    confirmPassword: 'Confirm the password',
    logIn: 'Log in',
    loggingIn: 'Logging in...',
    invalid: 'Invalid credentials. Please try again.',
    unconfirmed: 'Confirm your email before you log in.',
    unavailable: 'Logging in is not possible right now. Check your connection and try again.',
  },
});

export async function credentialsSchema(): Promise<ZodType<Credentials, Credentials>> {
  return (await import('./credential-rules')).loginSchema;
}

export function signInFailureText(failure: SignInFailure, locale: Locale): string {
  if (failure.reason === 'throttled') {
    return formMessages[locale].throttled(Math.ceil(failure.seconds / 60));
  }
  const isUnconfirmed = failure.reason === 'invalid' && failure.isUnconfirmed;
  return credentialMessages[locale][isUnconfirmed ? 'unconfirmed' : failure.reason];
}

export function EmailField({ disabled }: { disabled?: boolean }): ReactNode {
  const label = credentialMessages[useFormSettings().locale].email;
  return <TextField name="email" type="email" autoComplete="username" {...{ label, disabled }} />;
}

/** The fields `password` and `confirmPassword`. Their schema needs `checkConfirmation`. */
export function NewPasswordFields({ isFirst }: { isFirst?: boolean }): ReactNode {
  const { locale } = useFormSettings();
  const texts = credentialMessages[locale];
  const label = isFirst ? texts.password : texts.newPassword;
  return (
    <>
      <PasswordField name="password" label={label} hint={formMessages[locale].passwordRule} isNew />
      <PasswordField name="confirmPassword" label={texts.confirmPassword} isNew />
    </>
  );
}
