import { Fragment, type ReactNode } from 'react';
import type { User } from '../../contracts/accounts';
import { useSession } from '../../features/auth/use-session';
import type { FormTexts } from '../../features/forms/form-texts';
import { sitePath } from '../../features/site-paths';
import type { Locale } from '../../i18n/messages';
import { lookClass } from '../../ui/text';
import { messages } from './messages';

export interface ProfileProps {
  locale: Locale;
  /** One for each step or section. */
  entries: FormTexts[];
  sampleUser?: User;
}

type Props = ProfileProps & { children: (user: User) => ReactNode };

/** An editor may place these forms on any page, also where nobody is signed in. */
export function CustomerOnly({ locale, sampleUser, children }: Props): ReactNode {
  const session = useSession();
  const user = session.user ?? sampleUser;
  if (user) return <Fragment key={user.Id}>{children(user)}</Fragment>;
  return (
    <p className={lookClass('lead')} hidden={session.status === 'loading'}>
      <a href={sitePath('login', locale)}>{messages[locale].signIn}</a>
    </p>
  );
}
