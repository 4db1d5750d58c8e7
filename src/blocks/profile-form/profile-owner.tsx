import { Fragment, type ReactNode } from 'react';
import { NoCustomer } from '../../features/auth/customer-only';
import type { FormTexts } from '../../features/forms/form-texts';
import { useSession } from '../../features/session/use-session';
import type { Locale } from '../../messages';
import type { User } from '../../portal/contracts/accounts';

export interface ProfileProps {
  locale: Locale;
  /** One for each step or section. */
  entries: FormTexts[];
  sampleUser?: User;
}

type Props = ProfileProps & { children: (user: User) => ReactNode };

/** The user whose profile a form shows: the session's, else a sample's. */
export function ProfileOwner({ locale, sampleUser, children }: Props): ReactNode {
  const user = useSession().user ?? sampleUser;
  if (!user) return <NoCustomer locale={locale} />;
  return <Fragment key={user.Id}>{children(user)}</Fragment>;
}
