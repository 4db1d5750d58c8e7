import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { admitting } from './admit';

async function ask(variables: Record<string, string>, headers: Record<string, string>) {
  const server = createServer(
    admitting(
      (request, response) => void response.end(request.headers['x-forwarded-proto']),
      () => false,
      {
        NODE_ENV: 'test',
        ...variables,
      },
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, { headers });
}

test("a declared proxy's request id is kept, if it is fit for a log", async () => {
  const idOf = async (given: string) =>
    (await ask({ TRUSTED_PROXIES: '1' }, { 'x-request-id': given })).headers.get('x-request-id');
  expect(await idOf('from-the-proxy')).toBe('from-the-proxy');
  expect(await idOf('"unfit" for a log')).toMatch(/^[\da-f-]{36}$/);
});

test.each([
  [{}, {}, 'http'],
  [{}, { 'x-forwarded-proto': 'https' }, 'https'],
  [{ TRUSTED_PROXIES: '0' }, { 'x-forwarded-proto': 'https' }, 'http'],
  [{ SITE_URL: 'https://www.example.com' }, { 'x-forwarded-proto': 'http' }, 'https'],
])('with %j and the headers %j, the connection counts as %s', async (given, headers, scheme) => {
  const reply = await ask(given, headers);
  expect(await reply.text()).toBe(scheme);
  expect(reply.headers.has('strict-transport-security')).toBe(scheme === 'https');
});
