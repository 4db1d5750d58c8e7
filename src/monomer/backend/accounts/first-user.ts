// A site with no editor gets its first through a link that only the start's output shows.
import { setupRequest } from '../../../portal/contracts/account-passwords';
import { accountLimits } from '../../../portal/contracts/accounts';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import type { Handler } from './call';
import { refusal } from './errors';
import { digest, randomSecret } from './secrets';
import { findUser, userRow } from './users';

async function hasEditor(sql: Sql): Promise<boolean> {
  const editors = sql.selectFrom('users').select('id').where('role', '=', 'editor');
  return Boolean(await editors.limit(1).executeTakeFirst());
}

/** Nothing if there is an editor. Earlier codes stay good, since each machine's start prints one. */
export function issueSetupCode(database: Database): Promise<string | undefined> {
  return database.write(async (sql) => {
    const isDone = await hasEditor(sql);
    const now = Date.now();
    const codes = sql.deleteFrom('setup_codes');
    await (isDone ? codes : codes.where('expires_at', '<=', now)).execute();
    if (isDone) return undefined;
    const code = randomSecret();
    const expires_at = now + accountLimits.confirmationSeconds * 1000;
    await sql
      .insertInto('setup_codes')
      .values({ code_hash: digest(code), expires_at })
      .execute();
    return code;
  });
}

async function requireSetupCode(sql: Sql, code: string): Promise<void> {
  const found = await sql
    .selectFrom('setup_codes')
    .select('code_hash')
    .where('code_hash', '=', digest(code))
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  if (!found || (await hasEditor(sql))) {
    throw refusal(400, 'code', 'The code is wrong, used or expired.');
  }
}

export const addFirstUser: Handler = async (call, { database }) => {
  const { code, ...details } = await call.body(setupRequest);
  await requireSetupCode(database.reader, code);
  const user = { ...(await userRow({ ...details, role: 'editor' })), confirmed_at: Date.now() };
  await database.write(async (sql) => {
    await requireSetupCode(sql, code);
    if (await findUser(sql, user.email)) {
      throw refusal(409, 'email', 'This address already has an account.');
    }
    await sql.insertInto('users').values(user).execute();
    await sql.deleteFrom('setup_codes').execute();
  });
};
