import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { verify } from 'hono/jwt';
import { expect, onTestFinished, test } from 'vitest';
import { hostedEmbargo, signedAddress } from './embargoed-files';

test('only an embargoed address is signed, with one key for many', async () => {
  const tokens: unknown[] = [];
  const server = createServer(({ headers }, response) => {
    tokens.push(headers.authorization);
    response.end(JSON.stringify({ policy: 'the-policy', secret: 'the-secret' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const keyUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/asset_keys`;
  const embargo = { ...hostedEmbargo('contentful.com', 'space', 'master'), keyUrl };
  const sign = (address: string) => signedAddress(address, embargo, () => 'preview-token');

  for (const kind of ['images', 'downloads']) {
    const address = `https://${kind}.secure.ctfassets.net/space/id/token/a%20b.png`;
    const { searchParams } = await sign(address);
    expect(searchParams.get('policy')).toBe('the-policy');
    expect(await verify(searchParams.get('token')!, 'the-secret', 'HS256')).toEqual({
      sub: address,
    });
  }
  const plain = 'https://images.ctfassets.net/space/id/token/a.png';
  expect((await sign(plain)).href).toBe(plain);
  expect(tokens).toEqual(['Bearer preview-token']);
});
