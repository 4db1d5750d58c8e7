import { createClient, type PlainClientAPI } from 'contentful-management';
import { z } from 'zod';
import { editorHeader, type Editor } from '../shared/releases';
import type { Patience } from '../shared/retrying';
import { messageOf } from '../shared/user-error';
import type { Connection } from './connection';
import { fetchManagement } from './management-fetch';
import { managementTurn } from './management-pace';

export type Management = PlainClientAPI;

const patience: Patience = {
  tryMilliseconds: 60_000,
  totalMilliseconds: 120_000,
  failures: 8,
  firstPauseMilliseconds: 100,
  awaitsRestart: true,
};
const uploadPatience: Patience = { ...patience, tryMilliseconds: 300_000 };

async function send(...parts: ConstructorParameters<typeof Request>): Promise<Response> {
  const request = new Request(...parts);
  const { url, method } = request;
  const isUpload = url.endsWith('/uploads');
  const body = request.body && (await (isUpload ? request.blob() : request.text()));
  const headers = Object.fromEntries(request.headers);
  delete headers['content-length'];
  const call = { method, headers, body, patience: isUpload ? uploadPatience : patience };
  return fetchManagement(url, call);
}

/** Tells the embedded backend who changes something. A hosted CMS has no use for the name. */
export function editorHeaders({ id, name }: Editor): Record<string, string> {
  return process.env.CONTENTFUL_DOMAIN
    ? {}
    : { [editorHeader]: String(new URLSearchParams({ id, name })) };
}

/** The official client, with the connection's space and environment as its defaults. */
export function managementClient(
  connection: Connection,
  accessToken: string,
  editor?: Editor,
): Management {
  const { host, protocol } = new URL(connection.managementOrigin);
  const paced: typeof send = async (...parts) => {
    await managementTurn(connection);
    return send(...parts);
  };
  return createClient(
    {
      accessToken,
      headers: editor && editorHeaders(editor),
      host,
      hostUpload: new URL(connection.uploadOrigin).host,
      insecure: protocol === 'http:',
      // Its own retries would send a POST twice, and report a write that succeeded as a conflict.
      retryOnError: false,
      timeout: 0,
      onBeforeRequest: (request) =>
        Object.assign(request, { adapter: 'fetch', env: { fetch: paced } }),
    },
    {
      type: 'plain',
      defaults: { spaceId: connection.spaceId, environmentId: connection.environment },
    },
  );
}

/** The client names an error after the API's error id, such as `NotFound`. */
export function isApiError(error: unknown, id: string): boolean {
  return error instanceof Error && error.name === id;
}

/** Turns a 404 into nothing. */
export async function ifFound<Found>(request: Promise<Found>): Promise<Found | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isApiError(error, 'NotFound')) return undefined;
    throw error;
  }
}

const apiErrorReport = z.object({
  message: z.string(),
  details: z.object({ errors: z.array(z.unknown()).optional() }).optional(),
});

/** One line for an error whose message the client made of the whole request and reply. */
export function describeApiError(error: unknown): string {
  try {
    const { message, details } = apiErrorReport.parse(JSON.parse(messageOf(error)));
    return [message, details?.errors && JSON.stringify(details.errors)].join(' ').trim();
  } catch {
    return messageOf(error);
  }
}
