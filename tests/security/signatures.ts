import { createHmac } from 'node:crypto';
import { signRequest } from '@contentful/node-apps-toolkit';
import { signGrant } from '../../src/monomer/engine/preview/grants';
import { link } from '../support/editor';
import { expect, test } from './production-site';

const body = JSON.stringify({ sys: { id: 'unknown' } });
const topic = { 'x-contentful-topic': 'ContentManagement.Asset.publish' };

/** The toolkit signs with the present time only. */
function signedAt(time: number, secret: string, path: string) {
  const headers = {
    ...topic,
    ...signRequest(secret, { method: 'POST', path, headers: topic, body }),
    'x-contentful-timestamp': String(time),
  };
  const names = headers['x-contentful-signed-headers'].split(',').sort();
  const text = ['POST', path, names.map((name) => `${name}:${headers[name]}`).join(';'), body];
  const signature = createHmac('sha256', secret).update(text.join('\n')).digest('hex');
  return { ...headers, 'x-contentful-signature': signature };
}

for (const path of ['/api/revalidate', '/api/search/webhook']) {
  test(`${path} takes only what was signed for it just now`, async ({ site }) => {
    const secret = site.secrets.CONTENTFUL_WEBHOOK_SECRET;
    const send = async (headers: Record<string, string>, sent = body) =>
      (await site.ask(path, { method: 'POST', headers, body: sent })).status;
    const now = Date.now();
    const signed = signedAt(now, secret, path);

    expect(await send(signed)).toBeLessThan(300);
    const refused = {
      unsigned: await send(topic),
      otherSecret: await send(signedAt(now, 'x'.repeat(64), path)),
      otherPath: await send(signedAt(now, secret, '/api/other')),
      otherBody: await send(signed, body.replace('unknown', 'another')),
      otherTopic: await send({ ...signed, 'x-contentful-topic': 'ContentManagement.Asset.delete' }),
      old: await send(signedAt(now - 31_000, secret, path)),
      redated: await send({ ...signed, 'x-contentful-timestamp': String(now + 1) }),
    };
    for (const [name, status] of Object.entries(refused)) expect(status, name).toBe(401);
  });
}

test('a preview token cannot be forged, outlived or swapped with a session', async ({ site }) => {
  const secret = site.secrets.NEXTAUTH_SECRET;
  const blocks = [link(await site.editor.textBlock('Not out yet'))];
  const entryId = (await site.editor.draft('page', { blocks })).sys.id;
  const headers = await site.as('editor');
  const query = new URLSearchParams({ entryId, locale: 'pt-BR', use: 'share' });
  const { url } = JSON.parse(
    (await site.ask(`/api/studio/preview-link?${query}`, { headers })).text,
  );
  const token = new URL(url, site.origin).searchParams.get('token')!;
  const shows = async (token: string) =>
    (await site.ask(`/preview/${entryId}?token=${token}`)).text.includes('Not out yet');

  expect(await shows(token)).toBe(true);
  const refused = {
    cut: token.slice(0, -4),
    otherSecret: await signGrant({ entryId }, 60, 'another secret'),
    expired: await signGrant({ entryId }, -60, secret),
    session: /session-token=([^;]+)/.exec((await site.as('customer')).cookie)![1]!,
  };
  for (const [name, other] of Object.entries(refused)) expect(await shows(other), name).toBe(false);
  const cookie = `__Host-next-auth.session-token=${token}`;
  expect((await site.ask('/api/studio/cma/entries', { headers: { cookie } })).status).toBe(401);
});
