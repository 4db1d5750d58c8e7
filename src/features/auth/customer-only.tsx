import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import type { User } from '../../portal/contracts/accounts';
import { roles } from '../../portal/contracts/roles';
import { EmptyState, LoadFailure } from '../controls/states';
import { loadSession, useSession } from '../session/use-session';
import styles from './customer-only.module.css';
import { loginPath } from './paths';

const messages = defineMessages({
  'pt-BR': {
    loading: 'Carregando...',
    signIn: 'Entre com uma conta de cliente para ver este conteúdo',
    logIn: 'Entrar',
  },
  es: {
    loading: 'Cargando...',
    signIn: 'Inicie sesión con una cuenta de cliente para ver este contenido',
    logIn: 'Iniciar sesión',
  },
  en: {
    loading: 'Loading...',
    signIn: 'Log in with a customer account to see this',
    logIn: 'Log in',
  },
});

export function Waiting({ locale }: { locale: Locale }): ReactNode {
  return (
    <p role="status" className={styles.waiting}>
      {messages[locale].loading}
    </p>
  );
}

/** Stands in for a customer's block while none is known to be signed in. */
export function NoCustomer({ locale }: { locale: Locale }): ReactNode {
  const { status } = useSession();
  const texts = messages[locale];
  if (status === 'loading') return <Waiting locale={locale} />;
  if (status === 'failed')
    return <LoadFailure locale={locale} onRetry={() => void loadSession()} />;
  const here = typeof location === 'undefined' ? '/' : location.pathname + location.search;
  return (
    <EmptyState title={texts.signIn}>
      <ButtonLink href={loginPath(locale, here)}>{texts.logIn}</ButtonLink>
    </EmptyState>
  );
}

interface Props {
  locale: Locale;
  children: (user: User) => ReactNode;
}

/** An editor may place a customer's block on any page, also where nobody is signed in. */
export function CustomerOnly({ locale, children }: Props): ReactNode {
  const { user } = useSession();
  return user?.Role === roles.customer ? children(user) : <NoCustomer locale={locale} />;
}
