// While the mail server is away, requests succeed and their mail waits. Then each arrives once.
import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { freshEmail } from '../../../tests/support/customers';
import { startMailServer } from '../../../tests/support/mail-server';
import { BackendProcess } from '../backend-process';
import type { Drill } from '../drill';
import { until } from '../until';
import { assertOk, Visitors } from '../visitors';

const drill: Drill = async (context) => {
  const before = await startMailServer();
  context.defer(before.close);
  const place = { dataDir: await context.folder() };
  const backend = await BackendProcess.start(context, place, { SMTP_URL: before.url });
  const visitors = new Visitors(backend);
  assertOk(await visitors.signUp(freshEmail()));
  await until('mail works', () => before.received.length === 1);
  await before.close();

  const emails = Array.from({ length: context.isShort ? 3 : 30 }, freshEmail);
  for (const email of emails) assertOk(await visitors.signUp(email));
  const waiting = () =>
    backend.inStore(({ reader }) =>
      reader.selectFrom('mail').select('last_error').where('status', '=', 'waiting').execute(),
    );
  await until('each message shows why it waits', async () => {
    const explained = (await waiting()).filter((row) => row.last_error?.includes('ECONNREFUSED'));
    return explained.length === emails.length;
  });
  const outageMs = context.isShort ? 1000 : 20_000;
  await delay(outageMs);

  const after = await startMailServer(before.port);
  context.defer(after.close);
  const tookMs = await until('the outbox is empty', async () => (await waiting()).length === 0);
  assert.deepEqual(after.received.map(({ to }) => to?.[0]?.address).sort(), emails.sort());
  context.report(
    `${emails.length} messages waited out an outage of over ${outageMs / 1000} s, and each came ` +
      `once, within ${Math.ceil(tookMs / 1000)} s of its end.`,
  );
};

export default drill;
