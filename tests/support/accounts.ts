import { randomUUID } from 'node:crypto';
import type { APIRequestContext } from '@playwright/test';
import { withStore } from '../../scripts/lib/accounts';
import { addUser } from '../../src/monomer/backend/identity/users';
import type { Credentials } from '../../src/monomer/shared/accounts/identity';
import type { Role } from '../../src/portal/contracts/roles';

/** Adds a user with an address that no other test has. */
export async function newAccount(
  backend: { dataDir: string },
  role: Role = 'editor',
  email = `${randomUUID().slice(0, 8)}@test.example`,
  name = `Test ${role}`,
) {
  const credentials = { email, password: 'Test-pass1' };
  await withStore(backend, (database) => addUser(database, { ...credentials, name, role }));
  return credentials;
}

async function postToAuth(request: APIRequestContext, action: string, fields = {}, origin = '') {
  const { csrfToken } = await (await request.get(`${origin}/api/auth/csrf`)).json();
  const form = { ...fields, csrfToken, json: 'true' };
  const response = await request.post(`${origin}/api/auth/${action}`, { form });
  if (!response.ok()) throw new Error(`${action} failed: ${await response.text()}`);
}

/** With `page.request`, this signs the page in. */
export function signIn(request: APIRequestContext, credentials: Credentials, origin = '') {
  return postToAuth(request, 'callback/credentials', credentials, origin);
}

export function signOut(request: APIRequestContext) {
  return postToAuth(request, 'signout');
}
