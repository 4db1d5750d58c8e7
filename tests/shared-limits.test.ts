import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { vouchFor } from '../src/monomer/shared/client-address';
import { freshBackend, scratchFolder } from './protocol/support';
import { cableTo } from './support/cable';
import { accountClient } from './support/customers';
import { sender } from './support/portal-service';
import { redisUrl } from './support/stores';

test.skipIf(!redisUrl)('limits are shared through Redis, and outlast its absence', async () => {
  const cable = await cableTo(redisUrl);
  const redis = new Redis(redisUrl);
  onTestFinished(() => [cable.cut(), redis.disconnect()]);
  const secret = randomUUID();
  const variables = { REDIS_URL: cable.url, CONTACT_LIMIT: '2', NEXTAUTH_SECRET: secret };
  const options = { dataDir: await scratchFolder(), variables, runsWorkers: false };
  const both = [await freshBackend(options), await freshBackend(options)];
  let clients = 0;

  /** The statuses that a new client gets from these backends in turn. */
  async function statuses(turns, category = 'Vendas') {
    const headers = vouchFor(`203.0.113.${++clients}`, secret);
    const body = { ...sender, Assunto: 'A question' };
    const answers = [];
    for (const turn of turns) {
      const { call } = accountClient(() => `${both[turn].origin}/api`);
      answers.push((await call(`POST /Contact/${category}`, { body, headers })).status);
    }
    return answers;
  }
  const isShared = () =>
    expect
      .poll(() => statuses([0, 1, 0]), { timeout: 20_000, interval: 300 })
      .toEqual([200, 200, 429]);
  const keys = async () => (await redis.keys('monomer:limit:messages:*')).sort();

  await isShared();
  const before = await keys();
  expect(before.join()).not.toContain('203.0.113');
  expect(await statuses([0, 0, 0], 'Denuncias')).toEqual([200, 200, 429]);
  expect(before).toEqual(expect.arrayContaining(await keys()));

  cable.cut();
  expect(await statuses([0, 1, 0, 0])).toEqual([200, 200, 200, 429]);
  await cable.mend();
  await isShared();
});
