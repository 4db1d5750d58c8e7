'use client';

import type { ReactNode } from 'react';
import type { User } from '../../contracts/accounts';
import { useSession } from '../../features/auth/use-session';
import { formatDate } from '../../i18n/format';
import { defineMessages, type Locale } from '../../i18n/messages';

const messages = defineMessages({
  'pt-BR': { label: 'Último acesso:', at: 'às', first: 'Este é o seu primeiro acesso.' },
  es: { label: 'Último acceso:', at: 'a las', first: 'Este es su primer acceso.' },
  en: { label: 'Last access:', at: 'at', first: 'This is your first visit.' },
});

const clock = new Intl.DateTimeFormat('pt-BR', {
  timeZone: 'America/Sao_Paulo',
  timeStyle: 'short',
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
  const { label, at, first } = messages[locale];
  if (!user) return null;
  const day = formatDate(user.LastAccess ?? undefined, locale);
  if (!user.LastAccess || !day) return first;
  return (
    <>
      {label}{' '}
      <time dateTime={user.LastAccess}>
        {`${day} ${at} ${clock.format(new Date(user.LastAccess))} (Brasília)`}
      </time>
    </>
  );
}
