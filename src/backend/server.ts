import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { UserError } from '../contracts/user-error';
import { assetApi } from './content/assets/api';
import { sweepFiles } from './content/assets/stored-files';
import { errorResponse, notFound } from './content/errors';
import { graphqlApi } from './content/graphql/api';
import { managementApi } from './content/management/api';
import { ContentService } from './content/service';
import { WebhookWorker } from './content/webhooks/worker';
import type { Tokens } from './http/tokens';
import { log } from './log';

export interface BackendOptions {
  dataDir: string;
  host: string;
  /** 0 takes a free port. */
  port: number;
  spaceId: string;
  tokens: Tokens;
  /** False leaves events in the outbox, for a backend that does deliver them. */
  deliverWebhooks?: boolean;
  /** Hears each SQL statement, for profiling. */
  onStatement?: (sql: string) => void;
}

export interface Backend {
  origin: string;
  close(): Promise<void>;
}

const sweepEveryMs = 60 * 60 * 1000;
const closingGraceMs = 2000;

export async function startBackend(options: BackendOptions): Promise<Backend> {
  const { dataDir, host, port, tokens, deliverWebhooks = true } = options;
  if (tokens.delivery === tokens.preview || tokens.delivery === tokens.management) {
    throw new UserError('The delivery token must differ from the preview and management tokens.');
  }
  const content = await ContentService.open(options);
  const app = new Hono()
    .get('/health', (context) => context.json({ status: 'ok' }))
    .route('/', graphqlApi(content, tokens))
    .route('/', managementApi(content, tokens))
    .route('/', assetApi(content, path.join(dataDir, 'cache', 'images')))
    .notFound(() => errorResponse(notFound('The resource')))
    .onError(errorResponse);

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  // Clients drop idle connections first, so that none writes to one that is being closed.
  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
    void listener(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await content.close();
    throw error;
  }

  const origin = originOf(server);
  const worker = deliverWebhooks ? new WebhookWorker(content, origin) : undefined;
  const sweeper = setInterval(() => {
    sweepFiles(content).catch((err: unknown) => log.error({ err }, 'Unused files were not swept'));
  }, sweepEveryMs);

  async function close(): Promise<void> {
    clearInterval(sweeper);
    await Promise.all([stopListening(server), worker?.stop()]);
    await content.close();
  }
  let closing: Promise<void> | undefined;
  return { origin, close: () => (closing ??= close()) };
}

function originOf(server: Server): string {
  const bound = server.address();
  if (!bound || typeof bound === 'string') throw new Error('The backend has no TCP address.');
  const host = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  return `http://${host}:${bound.port}`;
}

/** Lets requests under way finish, for a short while. */
async function stopListening(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), closingGraceMs);
  await once(server.close(), 'close');
  clearTimeout(deadline);
}
