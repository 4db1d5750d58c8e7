import { signIn } from '../support/accounts';
import { expect, test } from '../support/browser';

const paths = {
  customer: [
    '/user/home',
    '/en/user/my-account',
    '/api/auth/session',
    '/api/account/Account/Contact',
  ],
  editor: ['/studio', '/api/studio/cma/entries'],
  staff: ['/staff'],
};

for (const [role, own] of Object.entries(paths)) {
  test(`nothing that a signed-in ${role} sees is kept for others`, async ({ request }) => {
    await signIn(request, {
      email: `${role}@quimora.example`,
      password: process.env.DEMO_PASSWORD!,
    });
    for (const path of [...own, ...own]) {
      const response = await request.get(path);
      const headers = response.headers();
      expect([response.status(), headers['x-monomer-cache']], path).toEqual([200, undefined]);
      expect(headers['cache-control'], path).toContain('no-store');
    }
  });
}
