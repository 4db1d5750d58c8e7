import { createHmac } from 'node:crypto';
import { escape } from 'node:querystring';
import { managementMediaType } from '../errors';
import type { WebhookSettings } from './definition';

export const signingSecretId = 'signing_secret';

export interface Delivery {
  topic: string;
  idempotencyKey: string;
  body: string;
}

/** What `fetch` needs besides the address. */
export function webhookRequest(
  webhook: WebhookSettings,
  { topic, idempotencyKey, body }: Delivery,
  signingSecret: string | undefined,
): { method: 'POST'; headers: [string, string][]; body: string } {
  const headers = new Headers({ 'content-type': managementMediaType });
  if (webhook.httpBasicUsername) {
    const credentials = `${webhook.httpBasicUsername}:${webhook.httpBasicPassword ?? ''}`;
    headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
  }
  for (const { key, value = '' } of webhook.headers ?? []) headers.set(key, value);
  const name = Buffer.from(webhook.name ?? '').toString();
  headers.set('x-contentful-webhook-name', name.replace(/[^ -~]+/g, encodeURIComponent));
  headers.set('x-contentful-topic', topic);
  headers.set('x-contentful-idempotency-key', idempotencyKey);
  if (signingSecret) sign(headers, new URL(webhook.url), body, signingSecret);
  return { method: 'POST', headers: [...headers], body };
}

function sign(headers: Headers, url: URL, body: string, secret: string): void {
  headers.set('x-contentful-timestamp', String(Date.now()));
  // The list names itself. Headers come out sorted and in lower case, as the signature needs.
  headers.set('x-contentful-signed-headers', '');
  headers.set('x-contentful-signed-headers', [...headers.keys()].join(','));
  const signed = [...headers].map(([name, value]) => `${name}:${value}`).join(';');
  const query = url.search ? `?${escape(url.search.slice(1))}` : '';
  const text = ['POST', encodeURI(url.pathname + query), signed, body].join('\n');
  headers.set('x-contentful-signature', createHmac('sha256', secret).update(text).digest('hex'));
}
