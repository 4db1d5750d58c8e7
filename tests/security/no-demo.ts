import { roles } from '../../src/contracts/accounts';
import { ledgerType } from '../../src/engine/migrations/ledger-type';
import { password } from '../support/customers';
import { expect, test } from './production-site';

test('DEMO=false writes no content or records, and removes the demo users', async ({ site }) => {
  const query = { 'sys.createdAt[lte]': site.readyAt };
  const { items } = await site.management.entry.getMany({ query });
  expect(new Set(items.map(({ sys }) => sys.contentType.sys.id))).toEqual(new Set([ledgerType]));
  expect((await site.management.asset.getMany({ query })).total).toBe(0);

  for (const role of roles) {
    expect((await site.signIn({ email: `${role}@quimora.example`, password })).status).toBe(401);
  }
  const headers = await site.as('staff');
  for (const queue of ['Account?search=quimora', 'Sample', 'Order']) {
    const { text } = await site.ask(`/api/account/Staff/${queue}`, { headers });
    expect(JSON.parse(text).items, queue).toEqual([]);
  }
  expect(site.program.output).toContain('There is no editor yet');
  expect(site.program.output).not.toMatch(/Their password|Writing the demo/);
});
