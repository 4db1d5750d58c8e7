// The editors' way to one environment of the Management API. The token stays on this side.
import { z } from 'zod';
import { readConnection, requireVariable } from '../../engine/connection';
import { log } from '../../engine/log';
import { fetchManagement, type ManagementCall } from '../../engine/management-fetch';
import { managementTurn } from '../../engine/management-pace';
import { jsonDepth, parseJson, readBody, readLimited, Refusal } from '../../engine/refusals';
import { contentLimits } from '../../shared/content-limits';
import { contentProblem, headBytes } from '../../shared/file-content';
import { ledgerType } from '../../shared/ledger-type';
import { visitorPatience, type Patience } from '../../shared/retrying';
import { maxUploadBytes, proxyPath } from '../../shared/studio-proxy';
import { isRecord } from '../../shared/values/json';
import { asksForDownload, denied, isAllowed, scheduledEntityId } from './rules';

const mediaType = 'application/vnd.contentful.management.v1+json';
const passedHeaders = ['x-contentful-version', 'x-contentful-content-type'];
const patience: Patience = {
  ...visitorPatience,
  tryMilliseconds: 60_000,
  totalMilliseconds: 10_000,
};
const uploadPatience: Patience = { ...patience, tryMilliseconds: 10 * 60_000 };

async function send(url: string, outgoing: ManagementCall = { method: 'GET' }): Promise<Response> {
  const token = requireVariable('CONTENTFUL_MANAGEMENT_TOKEN');
  await managementTurn(readConnection());
  try {
    const response = await fetchManagement(url, {
      patience,
      ...outgoing,
      headers: { 'content-type': mediaType, ...outgoing.headers, authorization: `Bearer ${token}` },
      cache: 'no-store',
      redirect: 'error',
    });
    const { status } = response;
    const text = (await response.text()).replaceAll(token, '[token]');
    // Passed on, a 401 would tell the editor to sign in again, which cannot help.
    if (status === 401) throw new Error('The CMS refused CONTENTFUL_MANAGEMENT_TOKEN.');
    const headers = { 'content-type': 'application/json' };
    return text ? new Response(text, { status, headers }) : new Response(null, { status });
  } catch (error) {
    log.error({ err: error }, 'A Management API request failed');
    throw new Refusal(502, 'BadGateway', "The CMS cannot be used now. The site's log says why.");
  }
}

async function readObject(request: Request): Promise<Record<string, unknown> | undefined> {
  const text = await readLimited(request, contentLimits.managementRequestBytes);
  if (!text) return undefined;
  const body = parseJson(text);
  if (isRecord(body)) return body;
  throw new Refusal(
    400,
    'BadRequest',
    `The body must be a JSON object, ${jsonDepth} deep at most.`,
  );
}

/** Held whole, so that it can be sent again. A hosted CMS would take it for what it is called. */
async function readUpload(request: Request): Promise<Blob> {
  const file = await readBody(request, maxUploadBytes);
  const head = Buffer.from(await file.slice(0, headBytes).arrayBuffer());
  const type = request.headers.get('content-type') ?? 'application/octet-stream';
  const problem = await contentProblem(head, type);
  if (problem) throw new Refusal(415, 'UnsupportedMediaType', problem);
  return file;
}

const matches = z.object({
  items: z.array(
    z.object({ sys: z.object({ contentType: z.object({ sys: z.object({ id: z.string() }) }) }) }),
  ),
});

async function protectLedger(environmentUrl: string, entryId: string): Promise<void> {
  const reply = await send(`${environmentUrl}/entries?sys.id=${entryId}&select=sys`);
  if (!reply.ok) throw new Refusal(reply.status, 'LookupFailed', 'The entry could not be read.');
  const { items } = matches.parse(await reply.json());
  if (items.some(({ sys }) => sys.contentType.sys.id === ledgerType)) throw ledgerRefusal();
}

function ledgerRefusal(): Refusal {
  return denied('The records of migrations cannot be changed here.');
}

export async function proxyManagement(request: Request): Promise<Response> {
  const { method } = request;
  const { pathname, searchParams: query } = new URL(request.url);
  const path = pathname.slice(proxyPath.length);
  if (!isAllowed(method, path)) throw denied(`Editors may not ${method} this path.`);

  const { spaceId, environment, managementOrigin, uploadOrigin } = readConnection();
  const environmentPath = `/spaces/${spaceId}/environments/${environment}`;
  const [, collection, id] = path.split('/');
  if (collection === 'uploads') {
    return send(uploadOrigin + environmentPath + path, {
      method,
      headers: { 'content-type': 'application/octet-stream' },
      body: await readUpload(request),
      patience: uploadPatience,
    });
  }

  const environmentUrl = managementOrigin + environmentPath;
  const headers = Object.fromEntries(
    [...request.headers].filter(([name]) => passedHeaders.includes(name)),
  );
  const body = await readObject(request);
  if (headers['x-contentful-content-type'] === ledgerType) throw ledgerRefusal();
  if (collection === 'entries' && id && method !== 'GET') await protectLedger(environmentUrl, id);
  if (collection === 'assets' && asksForDownload(body)) {
    throw denied('Upload the file itself. The CMS does not fetch addresses for editors.');
  }

  let base = environmentUrl;
  if (collection === 'scheduled_actions') {
    // These belong to the space, and name their environment.
    base = `${managementOrigin}/spaces/${spaceId}`;
    query.set('environment.sys.id', environment);
    if (body) {
      await protectLedger(environmentUrl, scheduledEntityId(body));
      body.environment = { sys: { type: 'Link', linkType: 'Environment', id: environment } };
    }
  }
  query.delete('access_token');
  return send(`${base}${path}?${query}`, { method, headers, body: JSON.stringify(body) });
}
