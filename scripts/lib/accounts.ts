import { existsSync } from 'node:fs';
import { seedRecords, type PastRecords } from '../../src/backend/accounts/portal/seed';
import { ensureUser, type NewUser } from '../../src/backend/accounts/users';
import { openDatabase, type Database } from '../../src/backend/database/database';
import { accountLimits } from '../../src/contracts/accounts';
import { UserError } from '../../src/contracts/user-error';
import { importProjectModule } from './project';
import type { Settings } from './settings';

const demoUsersModule = 'content-model/demo/users.ts';
const demoRecordsModule = 'content-model/demo/records.ts';

/** Works on the account service's store, whether or not the service is running. */
export async function withStore<Result>(
  { dataDir }: Pick<Settings, 'dataDir'>,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(dataDir);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

export async function prepareDemoUsers(settings: Settings): Promise<void> {
  if (!existsSync(demoUsersModule)) return;
  const users = await importProjectModule<Omit<NewUser, 'password'>[]>(demoUsersModule);
  const password = settings.secret('DEMO_PASSWORD');
  if (password.length > accountLimits.passwordLength) {
    throw new UserError(`DEMO_PASSWORD may have ${accountLimits.passwordLength} characters.`);
  }
  await withStore(settings, (database) =>
    Promise.all(users.map((user) => ensureUser(database, { ...user, password }))),
  );
  if (existsSync(demoRecordsModule)) {
    const records = await importProjectModule<PastRecords>(demoRecordsModule);
    await withStore(settings, (database) => seedRecords(database, records));
  }
  console.log(`Demo users: ${users.map(({ email }) => email).join(', ')}`);
  if (!process.env.DEMO_PASSWORD) console.log(`Their password: ${password}`);
}
