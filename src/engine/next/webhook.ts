import { verifyRequest } from '@contentful/node-apps-toolkit';
import type { z } from 'zod';
import { messageOf } from '../../contracts/user-error';
import { requireVariable } from '../connection';
import { log } from '../log';
import { applyChange, webhookBody, type InvalidationContext } from '../page/invalidation';
import { parseJson, readLimited } from '../refusals';
import { expireTags } from './page-cache';

/** Twice the largest entry that the Management API accepts. */
const maxBodyBytes = 2 * 1024 * 1024;

function refuse(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

function isSigned(request: Request, body: string): boolean {
  const secret = requireVariable('CONTENTFUL_WEBHOOK_SECRET');
  const { pathname, search } = new URL(request.url);
  const headers = Object.fromEntries(request.headers);
  try {
    return verifyRequest(secret, { method: 'POST', path: pathname + search, headers, body });
  } catch {
    // It throws on missing headers, and on a signature older than 30 seconds.
    return false;
  }
}

export interface WebhookEvent {
  topic: string;
  body: z.infer<typeof webhookBody>;
}

/** The event that a signed request announces, or else its refusal. */
export async function readWebhook(request: Request): Promise<WebhookEvent | Response> {
  const text = await readLimited(request, maxBodyBytes).catch(() => undefined);
  if (text === undefined) return refuse(413, `A webhook may be at most ${maxBodyBytes} bytes.`);
  if (!isSigned(request, text)) return refuse(401, 'The signature is missing, wrong or expired.');
  const body = webhookBody.safeParse(parseJson(text));
  if (!body.success) return refuse(400, 'The body must be the changed entity, as JSON.');
  return { topic: request.headers.get('x-contentful-topic') ?? '', body: body.data };
}

export async function receiveWebhook(
  request: Request,
  context: InvalidationContext,
): Promise<Response> {
  const event = await readWebhook(request);
  if (event instanceof Response) return event;
  const { topic, body } = event;
  const tags: string[] = [];
  try {
    await applyChange(topic, body, context, (...more) => tags.push(...more));
    return Response.json({ expired: tags });
  } catch (error) {
    log.error({ topic, cause: messageOf(error) }, 'A webhook was followed only in part');
    return refuse(503, 'The CMS could not be reached. Send this again.');
  } finally {
    expireTags(tags);
  }
}
