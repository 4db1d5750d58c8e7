'use client';

import { CircleAlert, LoaderCircle, MailCheck } from 'lucide-react';
import { ButtonLink, lookClass, ReloadButton } from 'monomer/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { callAccount } from '../../features/session/call-account';
import { sitePath } from '../../features/site-paths';
import { defineMessages, type Locale } from '../../messages';
import styles from './auth-form.module.css';

const messages = defineMessages({
  'pt-BR': {
    waiting: ['Verificando seu e-mail…', 'Leva só um instante.'],
    confirmed: ['E-mail verificado com sucesso!', 'Sua conta está pronta para usar.'],
    failed: [
      'Não foi possível verificar seu e-mail',
      'O link vale por 24 horas. Abra-o de novo, ou faça login para receber outro.',
    ],
    unavailable: [
      'Não foi possível verificar seu e-mail',
      'O serviço não respondeu, e o link não foi gasto.',
    ],
    retry: 'Tentar novamente',
    login: 'Fazer login',
    home: 'Ir para o início',
  },
  es: {
    waiting: ['Verificando su correo…', 'Solo toma un momento.'],
    confirmed: ['¡Correo verificado con éxito!', 'Su cuenta está lista para usar.'],
    failed: [
      'No pudimos verificar su correo',
      'El enlace es válido por 24 horas. Ábralo de nuevo, o inicie sesión para recibir otro.',
    ],
    unavailable: [
      'No pudimos verificar su correo',
      'El servicio no respondió, y el enlace no se ha gastado.',
    ],
    retry: 'Reintentar',
    login: 'Iniciar sesión',
    home: 'Ir al inicio',
  },
  en: {
    waiting: ['Verifying your email…', 'It only takes a moment.'],
    confirmed: ['Email verified successfully!', 'Your account is ready to use.'],
    failed: [
      'We were unable to verify your email',
      'A link works for 24 hours. Open it again, or log in to be sent another.',
    ],
    unavailable: [
      'We were unable to verify your email',
      'The service did not answer, and the link was not used up.',
    ],
    retry: 'Retry',
    login: 'Log in',
    home: 'Go to home',
  },
});

const icons = {
  waiting: <LoaderCircle />,
  confirmed: <MailCheck />,
  failed: <CircleAlert />,
  unavailable: <CircleAlert />,
};
type State = keyof typeof icons;

async function confirm(): Promise<State> {
  const { userId, code } = Object.fromEntries(new URLSearchParams(location.search));
  if (!userId || !code) return 'failed';
  const query = { userId, code };
  const outcome = await callAccount('POST /Account/ConfirmEmail', { query });
  if (outcome.ok) return 'confirmed';
  return outcome.status === 400 ? 'failed' : 'unavailable';
}

interface Props {
  locale: Locale;
  lead: boolean;
  isSample: boolean;
  children: ReactNode;
}

export default function Confirmation({ locale, lead, isSample, children }: Props): ReactNode {
  const [state, setState] = useState<State>(isSample ? 'confirmed' : 'waiting');
  useEffect(() => {
    if (!isSample) void confirm().then(setState);
  }, [isSample]);

  const texts = messages[locale];
  const [title, text] = texts[state];
  const Title = lead ? 'h1' : 'h2';
  const next = state === 'confirmed' ? 'login' : 'home';
  return (
    <div role="status" className={styles.confirmation} data-state={state}>
      {icons[state]}
      {children}
      <Title className={lookClass('title')}>{title}</Title>
      <p className={lookClass('lead')}>{text}</p>
      {state === 'unavailable' && <ReloadButton>{texts.retry}</ReloadButton>}
      {state !== 'waiting' && <ButtonLink href={sitePath(next, locale)}>{texts[next]}</ButtonLink>}
    </div>
  );
}
