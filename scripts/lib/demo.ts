import { existsSync } from 'node:fs';
import type { PastRecords } from '../../src/backend/accounts/portal/seed';
import type { NewUser } from '../../src/backend/accounts/users';
import { UserError } from '../../src/contracts/user-error';
import { importProjectModule } from './project';

export const demoUsersModule = 'content-model/demo/users.ts';
const demoRecordsModule = 'content-model/demo/records.ts';

/** Whether a start makes the demo's users, records and content. */
export function wantsDemo(value = process.env.DEMO || 'true'): boolean {
  if (value === 'true' || value === 'false') return value === 'true';
  throw new UserError(`DEMO is "${value}". Set it to true or false.`);
}

export async function demoUsers(): Promise<Omit<NewUser, 'password'>[]> {
  return existsSync(demoUsersModule) ? importProjectModule(demoUsersModule) : [];
}

export async function demoRecords(): Promise<PastRecords | undefined> {
  return existsSync(demoRecordsModule) ? importProjectModule(demoRecordsModule) : undefined;
}
