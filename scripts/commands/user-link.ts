import { issueCode } from '../../src/monomer/backend/accounts/codes';
import { findUser } from '../../src/monomer/backend/accounts/users';
import { accountLimits } from '../../src/portal/contracts/accounts';
import { mailedPages } from '../../src/portal/contracts/mailed-pages';
import { UserError } from '../../src/monomer/shared/user-error';
import { publicOrigin, withStore } from '../lib/accounts';
import { readSettings } from '../lib/settings';

export async function userLink(typed: string): Promise<void> {
  const settings = readSettings();
  if (!settings.hasOwnAccounts) {
    throw new UserError('ACCOUNT_API_URL is set, so passwords are reset at that service.');
  }
  const email = typed.trim().toLowerCase();
  const path = await withStore(settings, (database) =>
    database.write(async (sql) => {
      const user = await findUser(sql, email);
      if (!user || user.erased_at !== null) throw new UserError(`${email} has no account.`);
      // It is passed on by hand, which takes longer than mail.
      const code = await issueCode(sql, user.id, 'reset', accountLimits.confirmationSeconds);
      // Every project has the Studio, and only some have a customer area.
      const page = user.role === 'editor' ? '/studio' : mailedPages.newPassword[user.language];
      return `${page}?code=${code}`;
    }),
  );
  console.error(
    `This sets the password of ${email}, once, within 24 hours. Give it to nobody else.`,
  );
  console.log(publicOrigin(settings) + path);
}
