'use client';

import type { ReactNode } from 'react';
import { formatInstant } from '../../features/auth/instant';
import { useSession } from '../../features/session/use-session';
import { defineMessages, type Locale } from '../../messages';
import type { User } from '../../portal/contracts/accounts';

const messages = defineMessages({
  'pt-BR': { label: 'Último acesso:', first: 'Este é o seu primeiro acesso.' },
  es: { label: 'Último acceso:', first: 'Este es su primer acceso.' },
  en: { label: 'Last access:', first: 'This is your first visit.' },
});

export function UserName(props: { separator: string; sampleUser?: User }): ReactNode {
  const user = useSession().user ?? props.sampleUser;
  return user && `${props.separator}${user.FirstName} ${user.LastName}`.trimEnd();
}

export function LastAccess({
  locale,
  sampleUser,
}: {
  locale: Locale;
  sampleUser?: User;
}): ReactNode {
  const user = useSession().user ?? sampleUser;
  const { label, first } = messages[locale];
  if (!user) return null;
  if (!user.LastAccess) return first;
  return (
    <>
      {label} <time dateTime={user.LastAccess}>{formatInstant(user.LastAccess, locale)}</time>
    </>
  );
}
