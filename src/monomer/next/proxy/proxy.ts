// The editors' way to one environment of the Management API. The token stays on this side.
import { z } from 'zod';
import { readConnection, requiresApproval, requireVariable } from '../../engine/connection';
import { log } from '../../engine/log';
import { editorHeaders } from '../../engine/management';
import { fetchManagement, type ManagementCall } from '../../engine/management-fetch';
import { managementTurn } from '../../engine/management-pace';
import { jsonDepth, parseJson, readBody, readLimited, Refusal } from '../../engine/refusals';
import { inChunks } from '../../shared/chunks';
import { contentLimits } from '../../shared/content-limits';
import { contentProblem, headBytes } from '../../shared/file-content';
import { ledgerType } from '../../shared/ledger-type';
import type { Editor, Release } from '../../shared/releases';
import { visitorPatience, type Patience } from '../../shared/retrying';
import { maxUploadBytes, proxyPath } from '../../shared/studio-proxy';
import { isRecord } from '../../shared/values/json';
import { approvedBody } from './approval';
import { asksForDownload, denied, isAllowed, namedIds } from './rules';

const mediaType = 'application/vnd.contentful.management.v1+json';
const passedHeaders = [
  'x-contentful-version',
  'x-contentful-content-type',
  'x-contentful-parent-id',
  'x-contentful-parent-entity-reference',
  'x-contentful-comment-body-format',
];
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

const matches = z.object({ items: z.array(z.unknown()) });

/** Keeps the address of a request well under what servers accept. */
const idsPerLookup = 80;

async function protectLedger(environmentUrl: string, ids: readonly string[]): Promise<void> {
  for (const some of inChunks(ids, idsPerLookup)) {
    const query = `sys.id[in]=${some.join()}&sys.contentType.sys.id=${ledgerType}&select=sys.id&limit=1`;
    const reply = await send(`${environmentUrl}/entries?${query}`);
    if (!reply.ok) throw new Refusal(reply.status, 'LookupFailed', 'The entry could not be read.');
    if (matches.parse(await reply.json()).items.length > 0) throw ledgerRefusal();
  }
}

async function readRelease(environmentUrl: string, id: string): Promise<Release> {
  const reply = await send(`${environmentUrl}/releases/${encodeURIComponent(id)}`);
  if (!reply.ok) throw new Refusal(reply.status, 'LookupFailed', 'The release could not be read.');
  const release: Release = await reply.json();
  return release;
}

function ledgerRefusal(): Refusal {
  return denied('The records of migrations cannot be changed here.');
}

export async function proxyManagement(request: Request, user: Editor): Promise<Response> {
  const { method } = request;
  const { pathname, searchParams: query } = new URL(request.url);
  const path = pathname.slice(proxyPath.length);
  if (!isAllowed(method, path)) throw denied(`Editors may not ${method} this path.`);

  const { spaceId, environment, managementOrigin, uploadOrigin } = readConnection();
  const environmentPath = `/spaces/${spaceId}/environments/${environment}`;
  const [, collection, id] = path
    .replace(/^\/releases\/[^/]+(?=\/(entries|assets))/, '')
    .split('/');
  const isOnePath = path.split('/').length <= 3;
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
  Object.assign(headers, editorHeaders(user));
  let body = await readObject(request);
  if (headers['x-contentful-content-type'] === ledgerType) throw ledgerRefusal();
  if (collection === 'entries' && id && method !== 'GET') await protectLedger(environmentUrl, [id]);
  const namesEntities = collection === 'bulk_actions' || (collection === 'releases' && isOnePath);
  if (namesEntities && body) await protectLedger(environmentUrl, namedIds(body, false));
  if (collection === 'assets' && asksForDownload(body)) {
    throw denied('Upload the file itself. The CMS does not fetch addresses for editors.');
  }

  if (requiresApproval()) {
    if (path === '/releases/capabilities') {
      const reply = await send(environmentUrl + path);
      return reply.ok ? Response.json({ ...(await reply.json()), needsApproval: true }) : reply;
    }
    body = await approvedBody({ method, path, body }, (release) =>
      readRelease(environmentUrl, release),
    );
  }

  let base = environmentUrl;
  if (collection === 'scheduled_actions') {
    // These belong to the space, and name their environment.
    base = `${managementOrigin}/spaces/${spaceId}`;
    query.set('environment.sys.id', environment);
    if (body) {
      await protectLedger(environmentUrl, namedIds(body, true));
      body.environment = { sys: { type: 'Link', linkType: 'Environment', id: environment } };
    }
  }
  query.delete('access_token');
  return send(`${base}${path}?${query}`, { method, headers, body: JSON.stringify(body) });
}
