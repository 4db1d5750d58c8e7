import { Alert, Button, Field, Input, Stack } from '@chakra-ui/react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { signIn } from '../../shared/accounts/browser';
import { accountLimits } from '../../shared/accounts/limits';
import type { SignInFailure } from '../../shared/accounts/sign-in-failure';
import { defineTexts, useTexts } from '../language';

const texts = defineTexts({
  en: {
    email: 'Email',
    password: 'Password',
    submit: 'Sign in',
    invalid: 'Invalid credentials. Please try again.',
    unavailable: 'Signing in is not possible right now. Check your connection and try again.',
    throttled: (minutes: number) =>
      `Too many failed attempts for this address. Try again in ${minutes} min.`,
  },
  pt: {
    email: 'E-mail',
    password: 'Senha',
    submit: 'Entrar',
    invalid: 'Credenciais inválidas. Tente novamente.',
    unavailable: 'Não é possível entrar agora. Verifique a conexão e tente novamente.',
    throttled: (minutes) =>
      `Muitas tentativas sem sucesso para este endereço. Tente novamente em ${minutes} min.`,
  },
  es: {
    email: 'Correo electrónico',
    password: 'Contraseña',
    submit: 'Iniciar sesión',
    invalid: 'Credenciales no válidas. Inténtelo de nuevo.',
    unavailable: 'No es posible iniciar sesión ahora. Revise la conexión e inténtelo de nuevo.',
    throttled: (minutes) =>
      `Demasiados intentos fallidos con esta dirección. Inténtelo de nuevo en ${minutes} min.`,
  },
});

interface Props {
  /** Only this account may sign in. */
  fixedEmail?: string;
  onSignedIn: () => void;
}

export function SignInForm({ fixedEmail, onSignedIn }: Props): ReactNode {
  const text = useTexts(texts);
  const [email, setEmail] = useState(fixedEmail ?? '');
  const [password, setPassword] = useState('');
  const [failure, setFailure] = useState<SignInFailure>();
  const [isBusy, setBusy] = useState(false);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    setFailure(undefined);
    const failed = await signIn({ email, password });
    if (!failed) return onSignedIn();
    setFailure(failed);
    setBusy(false);
  }

  return (
    <form method="post" onSubmit={(event) => void submit(event)}>
      <Stack gap="4">
        {failure && (
          <Alert.Root status="error" role="alert">
            <Alert.Indicator />
            <Alert.Title>
              {failure.reason === 'throttled'
                ? text.throttled(Math.ceil(failure.seconds / 60))
                : text[failure.reason]}
            </Alert.Title>
          </Alert.Root>
        )}
        <Field.Root required readOnly={Boolean(fixedEmail)}>
          <Field.Label>{text.email}</Field.Label>
          <Input
            type="email"
            name="email"
            autoComplete="username"
            maxLength={accountLimits.emailLength}
            value={email}
            onChange={({ target }) => setEmail(target.value)}
          />
        </Field.Root>
        <Field.Root required>
          <Field.Label>{text.password}</Field.Label>
          <Input
            type="password"
            name="password"
            autoComplete="current-password"
            maxLength={accountLimits.passwordLength}
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
        </Field.Root>
        <Button type="submit" marginTop="2" loading={isBusy} loadingText={text.submit}>
          {text.submit}
        </Button>
      </Stack>
    </form>
  );
}
