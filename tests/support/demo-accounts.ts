// Accounts on the shared demo site, made as a customer would make them.
import { request, type Page } from '@playwright/test';
import { signIn } from './accounts';
import { freshEmail, mailedLink, signUpBody } from './customers';

export const field = (page: Page, name: string) => page.locator(`main [name="${name}"]`);

export async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

export const submit = (page: Page) => page.locator('main form [type=submit]').first().click();

export function demoUser(role: 'customer' | 'editor' | 'staff') {
  const password = process.env.DEMO_PASSWORD;
  if (!password) throw new Error('Set DEMO_PASSWORD, for the demo site and its tests alike.');
  return { email: `${role}@quimora.example`, password };
}

export async function demoMailedLink(email: string, count?: number) {
  const staff = await request.newContext({ baseURL: process.env.SITE_URL });
  await signIn(staff, demoUser('staff'));
  const read = async (path: string) => (await staff.get(`/api/account${path}`)).json();
  return mailedLink(read, email, count).finally(() => staff.dispose());
}

/** Signs the page in as a new customer who has been through the first access. */
export async function signInNewCustomer(page: Page) {
  const data = signUpBody(freshEmail());
  await page.request.post('/api/account/Account/SignUp', { data });
  const { search } = await demoMailedLink(data.email);
  await page.request.post(`/api/account/Account/ConfirmEmail${search}`);
  const credentials = { email: data.email, password: data.password };
  await signIn(page.request, credentials);
  await page.request.patch('/api/account/Account/Contact', { data: { FirstAccessDone: true } });
  return credentials;
}
