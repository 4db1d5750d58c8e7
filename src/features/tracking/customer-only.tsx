import type { ReactNode } from 'react';
import type { User } from '../../contracts/accounts';
import type { Locale } from '../../i18n/messages';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/controls/states';
import { loginPath } from '../auth/paths';
import { useSession } from '../auth/use-session';
import { trackingMessages } from './messages';
import styles from './tracking.module.css';

export function Waiting({ locale }: { locale: Locale }): ReactNode {
  return (
    <p role="status" className={styles.loading}>
      {trackingMessages[locale].loading}
    </p>
  );
}

interface Props {
  locale: Locale;
  children: (user: User) => ReactNode;
}

/** An editor may place a customer's block on any page, also where nobody is signed in. */
export function CustomerOnly({ locale, children }: Props): ReactNode {
  const { status, user } = useSession();
  const texts = trackingMessages[locale];
  if (status === 'loading') return <Waiting locale={locale} />;
  if (user?.Role === 'customer') return children(user);
  const here = typeof location === 'undefined' ? '/' : location.pathname + location.search;
  return (
    <EmptyState title={texts.signIn}>
      <ButtonLink href={loginPath(locale, here)}>{texts.logIn}</ButtonLink>
    </EmptyState>
  );
}
