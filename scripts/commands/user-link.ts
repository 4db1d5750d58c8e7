import { declaredModules } from '../../src/monomer/backend/database/layout';
import { issueCode } from '../../src/monomer/backend/identity/codes';
import { findUser } from '../../src/monomer/backend/identity/users';
import type { BackendModule } from '../../src/monomer/backend/modules/module';
import { accountLimits } from '../../src/monomer/shared/accounts/limits';
import { editorRole } from '../../src/monomer/shared/accounts/roles';
import { UserError } from '../../src/monomer/shared/user-error';
import { publicOrigin, withStore } from '../lib/accounts';
import { readSettings } from '../lib/settings';

export async function userLink(typed: string): Promise<void> {
  const settings = readSettings();
  if (!settings.hasOwnAccounts) {
    throw new UserError('ACCOUNT_API_URL is set, so passwords are reset at that service.');
  }
  const email = typed.trim().toLowerCase();
  const modules = await declaredModules<BackendModule>();
  const path = await withStore(settings, (database) =>
    database.write(async (sql) => {
      const user = await findUser(sql, email);
      if (!user || user.erased_at !== null) throw new UserError(`${email} has no account.`);
      // It is passed on by hand, which takes longer than mail.
      const code = await issueCode(sql, user.id, 'reset', accountLimits.confirmationSeconds);
      const pages =
        user.role === editorRole ? [] : modules.map((each) => each.passwordPage?.(user));
      const page = pages.find(Boolean) ?? '/studio';
      return `${page}?code=${code}`;
    }),
  );
  console.error(
    `This sets the password of ${email}, once, within 24 hours. Give it to nobody else.`,
  );
  console.log(publicOrigin(settings) + path);
}
