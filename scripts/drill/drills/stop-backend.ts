// SIGTERM closes the port, and lets the requests that are under way finish.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { withTables } from '../../../src/monomer/backend/database/database';
import type { PortalTables } from '../../../src/portal/backend/tables';
import { BackendProcess, managementToken } from '../backend-process';
import type { Drill } from '../drill';
import { until } from '../until';
import { assertOk, sampleBody, Visitors, type Answer } from '../visitors';

/** Resolves once the backend has taken the request. Its body is sent when the result is called. */
async function begin(url: string, token: string, body: string): Promise<() => Promise<Answer>> {
  const headers = { authorization: `Bearer ${token}`, expect: '100-continue' };
  const sending = request(url, { method: 'POST', headers });
  const answer = new Promise<Answer>((resolve) => {
    sending.on('error', ({ message }) => resolve({ status: 599, text: message }));
    sending.on('response', (response) =>
      resolve(text(response).then((all) => ({ status: response.statusCode ?? 599, text: all }))),
    );
  });
  await once(sending, 'continue');
  return () => {
    sending.end(body);
    return answer;
  };
}

const drill: Drill = async (context) => {
  const backend = await BackendProcess.start(context, { dataDir: await context.folder() });
  const { origin } = backend;
  const visitors = new Visitors(backend);
  await visitors.openShop();
  const { token } = await visitors.newCustomer();
  const each = context.isShort ? 2 : 20;
  const underWay = await Promise.all(
    Array.from({ length: each }).flatMap((_, index) => [
      begin(`${origin}/spaces/local/uploads`, managementToken, `File ${index}`),
      begin(`${origin}/api/Account/Sample`, token, JSON.stringify(sampleBody)),
    ]),
  );

  const stopped = backend.stop('SIGTERM');
  const isClosed = (): Promise<boolean> =>
    fetch(`${origin}/health`).then(
      () => false,
      () => true,
    );
  await until('the port is closed', isClosed);
  await delay(context.isShort ? 0 : 2500);
  for (const answer of await Promise.all(underWay.map((finish) => finish()))) assertOk(answer);
  const answeredAt = Date.now();
  assert.equal(await stopped, 0);
  const exitMs = Date.now() - answeredAt;

  await backend.inStore(async (database) => {
    const { reader } = withTables<PortalTables>(database);
    for (const table of ['files', 'shipments'] as const) {
      assert.equal((await reader.selectFrom(table).selectAll().execute()).length, each);
    }
  });
  context.report(`${2 * each} requests were answered and stored; it ended ${exitMs} ms later.`);
};

export default drill;
