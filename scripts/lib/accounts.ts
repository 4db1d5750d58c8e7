import { seedRecords } from '../../src/backend/accounts/portal/seed';
import { ensureUser } from '../../src/backend/accounts/users';
import { openDatabase, type Database } from '../../src/backend/database/database';
import type { StorePlace } from '../../src/backend/database/engine';
import { accountLimits } from '../../src/contracts/accounts';
import type { MessageContent } from '../../src/contracts/office';
import { UserError } from '../../src/contracts/user-error';
import { demoRecords, demoUsers, wantsDemo } from './demo';
import type { Settings } from './settings';

/** Works on the account service's store, whether or not the service is running. */
export async function withStore<Result>(
  place: StorePlace,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(place);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

function gistOf({ Sender = {}, Mensagem = '' }: Partial<MessageContent>): string {
  return JSON.stringify([Sender, Mensagem]);
}

/** Their password may have been printed or shared, so none may stay. Their records go with them. */
async function removeDemoUsers(database: Database): Promise<void> {
  const [users, records] = await Promise.all([demoUsers(), demoRecords()]);
  const emails = [...users, ...(records?.customers ?? [])].map(({ email }) => email);
  const texts = new Set(records?.messages.map(gistOf));
  const removed = await database.write(async (sql) => {
    if (emails.length === 0) return [];
    const gone = await sql
      .deleteFrom('users')
      .where('email', 'in', emails)
      .returning('email')
      .execute();
    if (gone.length === 0) return gone;
    for (const { key, content } of await sql
      .selectFrom('messages')
      .select(['key', 'content'])
      .execute()) {
      const message: MessageContent = JSON.parse(content);
      if (texts.has(gistOf(message)))
        await sql.deleteFrom('messages').where('key', '=', key).execute();
    }
    return gone;
  });
  if (removed.length > 0) console.log(`Removed ${removed.length} demo users, with their records.`);
}

async function prepareWithoutDemo(database: Database): Promise<void> {
  await removeDemoUsers(database);
  const editors = database.reader.selectFrom('users').select('id').where('role', '=', 'editor');
  if (await editors.executeTakeFirst()) return;
  console.log(
    'There is no editor yet. Add one: npx monomer user:add --role editor --email … --name …',
  );
}

export async function prepareDemoUsers(settings: Settings): Promise<void> {
  if (!wantsDemo()) return withStore(settings, prepareWithoutDemo);
  const users = await demoUsers();
  if (users.length === 0) return;
  const password = settings.secret('DEMO_PASSWORD');
  if (password.length > accountLimits.passwordLength) {
    throw new UserError(`DEMO_PASSWORD may have ${accountLimits.passwordLength} characters.`);
  }
  await withStore(settings, (database) =>
    Promise.all(users.map((user) => ensureUser(database, { ...user, password }))),
  );
  const records = await demoRecords();
  if (records) await withStore(settings, (database) => seedRecords(database, records));
  console.log(`Demo users: ${users.map(({ email }) => email).join(', ')}`);
  if (!process.env.DEMO_PASSWORD) console.log(`Their password: ${password}`);
}
