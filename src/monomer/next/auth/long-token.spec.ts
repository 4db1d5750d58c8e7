import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import { signIn } from '../../../../tests/support/accounts';
import { freePort, launch } from '../../../../tests/support/programs';
import { sampleUser } from '../../../features/auth/sample-user';
import { flags, subjects } from '../../../portal/contracts/account-terms';
import { userSchema } from '../../../portal/contracts/accounts';

const accessToken = randomBytes(1024).toString('hex');
const user = userSchema.parse({
  ...sampleUser,
  ...Object.fromEntries(flags.map((flag) => [flag, true])),
  SubjectsOfInterest__c: subjects.join(';'),
  Account: {
    Id: 'aurora',
    Name: 'Aurora Cosméticos',
    Owner: { CommunityNickname: 'Rafael Nogueira', Email: 'rafael@quimora.example' },
    Distributor_Agent__r: { Federal_Company_Name__c: 'Serra Azul Distribuidora' },
  },
});

/** A company's own account service, whose tokens are far longer than the embedded one's. */
function ownService() {
  return createServer(({ url, headers }, reply) => {
    if (url === '/Account/Login') reply.end(JSON.stringify({ accessToken, user }));
    else if (headers.authorization === `Bearer ${accessToken}`) reply.end(JSON.stringify(user));
    else reply.writeHead(401).end();
  });
}

test('a 2 KB token and a full profile sign in, with cookies under 4 KB @full', async ({
  request,
}) => {
  const service = ownService();
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const { port: servicePort } = service.address() as AddressInfo;
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const site = launch(['--import', 'tsx', 'src/monomer/next/server/main.ts'], {
    NODE_ENV: 'production',
    HOST: '127.0.0.1',
    PORT: port,
    SITE_URL: origin,
    LOCAL_ORIGIN: origin,
    BACKEND_PORT: servicePort,
    ACCOUNT_API_URL: `http://127.0.0.1:${servicePort}`,
    NEXTAUTH_SECRET: 'session-secret',
  });
  const session = async () => (await request.get(`${origin}/api/account/session`)).json();

  try {
    await expect
      .poll(() => session().catch(() => site.output), { timeout: 50_000 })
      .toEqual({ user: null });
    await signIn(request, { email: user.Email, password: 'Test-pass1' }, origin);
    expect(await session()).toEqual({ user });
    const { cookies } = await request.storageState();
    const header = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
    expect(header.length).toBeLessThan(4096);
  } finally {
    await site.stop();
    service.close();
  }
});
