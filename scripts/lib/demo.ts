import { existsSync } from 'node:fs';
import type { PastRecords } from '../../src/portal/backend/seed';
import type { NewUser } from '../../src/monomer/backend/accounts/users';
import { UserError } from '../../src/monomer/shared/user-error';
import type { Variables } from '../../src/monomer/engine/connection';
import { importProjectModule } from './project';
import { isPublic } from './settings';

export const demoUsersModule = 'content-model/demo/users.ts';
const demoRecordsModule = 'content-model/demo/records.ts';

/** Whether a start makes the demo's users, records and content. Unset, only on loopback. */
export function wantsDemo(variables: Variables = process.env): boolean {
  const value = variables.DEMO;
  if (!value) return !isPublic(variables);
  if (value === 'true' || value === 'false') return value === 'true';
  throw new UserError(`DEMO is "${value}". Set it to true or false.`);
}

/** The demo users that Monomer has shipped, whose project may since have dropped their file. */
export const shippedDemoEmails = [
  'customer@quimora.example',
  'editor@quimora.example',
  'staff@quimora.example',
  'editor@example.com',
];

export async function demoUsers(): Promise<Omit<NewUser, 'password'>[]> {
  return existsSync(demoUsersModule) ? importProjectModule(demoUsersModule) : [];
}

export async function demoRecords(): Promise<PastRecords | undefined> {
  return existsSync(demoRecordsModule) ? importProjectModule(demoRecordsModule) : undefined;
}
