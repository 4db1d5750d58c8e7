import type { Credentials } from '../../src/monomer/shared/accounts/identity';
import { newAccount, signIn } from './accounts';
import { expect, test as base } from './own-site';

export { expect };

/** Its `page` is signed in as a new editor, `account`, and the Studio speaks English. */
export const test = base.extend<{ account: Credentials }>({
  locale: 'en-US',
  account: async ({ site }, provide) => provide(await newAccount(site.backend)),
  page: async ({ page, account }, provide) => {
    await signIn(page.request, account);
    await provide(page);
  },
});
