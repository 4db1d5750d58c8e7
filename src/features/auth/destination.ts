import type { Locale } from '../../messages';
import type { User } from '../../portal/contracts/accounts';
import { roles } from '../../portal/contracts/roles';
import { sitePath } from '../site-paths';
import { ownPath, returnParameter } from './paths';

/** Where a user belongs once signed in. `search` is the query of the page that they leave. */
export function destinationOf(
  user: Pick<User, 'Role' | 'FirstAccessDone'> | undefined,
  locale: Locale,
  search: string,
): string {
  const wanted = ownPath(new URLSearchParams(search).get(returnParameter));
  if (user?.Role === roles.customer && !user.FirstAccessDone) {
    return sitePath('firstAccess', locale, wanted ? { [returnParameter]: wanted } : {});
  }
  const homes = { customer: sitePath('userHome', locale), editor: '/studio', staff: '/staff' };
  return wanted ?? homes[user?.Role ?? roles.customer];
}

/** Never ends, so that a form stays busy while the next page loads. */
export function leaveFor(path: string): Promise<never> {
  location.replace(path);
  return new Promise(() => undefined);
}
