import { existsSync } from 'node:fs';
import type { NewUser } from '../../src/monomer/backend/database/identity-tables';
import type { Variables } from '../../src/monomer/engine/connection';
import type { DemoRecords, SiteServer } from '../../src/monomer/exports/site-server';
import { loadSiteServer } from '../../src/monomer/shared/site-server';
import { UserError } from '../../src/monomer/shared/user-error';
import { importProjectModule } from './project';
import { isPublic } from './settings';

const demoUsersModule = 'content-model/demo/users.ts';

/** Whether a start makes the demo's users, records and content. Unset, only on loopback. */
export function wantsDemo(variables: Variables = process.env): boolean {
  const value = variables.DEMO;
  if (!value) return !isPublic(variables);
  if (value === 'true' || value === 'false') return value === 'true';
  throw new UserError(`DEMO is "${value}". Set it to true or false.`);
}

/** The demo user of a new project, which may since have dropped that file. */
export const shippedDemoEmail = 'editor@example.com';

export async function demoUsers(): Promise<Omit<NewUser, 'password'>[]> {
  return existsSync(demoUsersModule) ? importProjectModule(demoUsersModule) : [];
}

export async function demoRecords(): Promise<DemoRecords | undefined> {
  return (await loadSiteServer<SiteServer>()).seed?.records?.();
}
