import { roles } from '../../src/contracts/accounts';
import { password } from '../support/customers';
import { expect, test } from './production-site';

test('with no demo there are working pages, no fictional records and no demo users', async ({
  site,
}) => {
  for (const path of ['/', '/en/login', '/es/productos', '/busca', '/contato']) {
    expect((await site.ask(path)).status, path).toBe(200);
  }
  const types = 'product,textMedia,mediaItem,document,taxonomyTerm,unit,job';
  const query = { 'sys.createdAt[lte]': site.readyAt, 'sys.contentType.sys.id[in]': types };
  expect((await site.management.entry.getMany({ query })).total).toBe(0);

  for (const role of roles) {
    expect((await site.signIn({ email: `${role}@quimora.example`, password })).status).toBe(401);
  }
  const headers = await site.as('staff');
  for (const queue of ['Account?search=quimora', 'Sample', 'Order']) {
    const { text } = await site.ask(`/api/account/Staff/${queue}`, { headers });
    expect(JSON.parse(text).items, queue).toEqual([]);
  }
  expect(site.program.output).toContain(`${site.variables.SITE_URL}/studio?setup=`);
  expect(site.program.output).not.toMatch(/Their password|Writing the demo/);
});
