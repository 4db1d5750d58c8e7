// Which space a command works on: this checkout's own, or that of a site which runs elsewhere.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import {
  embeddedConnection,
  readConnection,
  requireVariable,
  type Connection,
} from '../../src/monomer/engine/connection';
import { isLoopback } from '../../src/monomer/shared/loopback';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { readSettings, type Settings } from './settings';
import { isOurBackendRunning } from './with-backend';

export interface Target {
  /** An address, or true for `REMOTE_URL`. */
  remote?: string | boolean;
  env?: string;
}

const spaces = z.object({ items: z.tuple([z.object({ sys: z.object({ id: z.string() }) })]) });

async function spaceAt(origin: string, token: string): Promise<string> {
  const response = await fetch(`${origin}/spaces`, {
    headers: { authorization: `Bearer ${token}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(15_000),
  }).catch((error: unknown) => {
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new UserError(`${origin} cannot be reached: ${cause}`);
  });
  const found = spaces.safeParse(await response.json().catch(() => undefined)).data;
  if (found) return found.items[0].sys.id;
  const causes: Record<number, string> = {
    401: 'refuses REMOTE_TOKEN. Set it to the CONTENTFUL_MANAGEMENT_TOKEN of that site',
    403: 'does not offer management. Start that site with API_MANAGEMENT=true',
  };
  const other = `answers ${response.status}. Give the address that leads to the site's API_PORT`;
  throw new UserError(`${origin} ${causes[response.status] ?? other}.`);
}

async function remoteConnection(address: string, token: string): Promise<Connection> {
  const url = URL.parse(address);
  const parts = /^(?:\/spaces\/([\w-]+)(?:\/environments\/([\w.-]+))?)?\/?$/.exec(
    url?.pathname ?? '',
  );
  if (!url?.protocol.startsWith('http') || !parts) {
    throw new UserError(
      `"${address}" is not the address of a backend, such as https://cms.example.com or ` +
        'https://api.contentful.com/spaces/SPACE.',
    );
  }
  if (url.protocol === 'http:' && !isLoopback(url.hostname))
    throw new UserError(`${url.origin} would carry the token unencrypted. Use https.`);
  const [, spaceId, environment = 'master'] = parts;
  const [, domain] = /^api\.((?:eu\.)?contentful\.com)$/.exec(url.host) ?? [];
  if (!domain)
    return embeddedConnection(
      url.origin,
      spaceId ?? (await spaceAt(url.origin, token)),
      environment,
    );
  if (!spaceId) throw new UserError(`Name the space, as in ${url.origin}/spaces/SPACE.`);
  return readConnection({
    CONTENTFUL_DOMAIN: domain,
    CONTENTFUL_SPACE_ID: spaceId,
    CONTENTFUL_ENVIRONMENT: environment,
  });
}

async function remoteSettings(own: Settings, remote: string | true): Promise<Settings> {
  const address = remote === true ? requireVariable('REMOTE_URL') : remote;
  const token = requireVariable('REMOTE_TOKEN').trim();
  return {
    ...own,
    isEmbedded: false,
    connection: await remoteConnection(address, token),
    secret: (name) => (name === 'CONTENTFUL_MANAGEMENT_TOKEN' ? token : requireVariable(name)),
  };
}

/** A space elsewhere is used only when a command asks for it, so `dev` can never migrate one. */
export async function targetSettings({ remote, env }: Target): Promise<Settings> {
  const own = readSettings();
  const settings = remote ? await remoteSettings(own, remote) : own;
  const environment = env ?? settings.connection.environment;
  return { ...settings, connection: { ...settings.connection, environment } };
}

export async function hasStore(settings: Settings): Promise<boolean> {
  const { isEmbedded, databaseUrl, dataDir } = settings;
  if (!isEmbedded || databaseUrl || existsSync(path.join(dataDir, 'backend.db'))) return true;
  return Boolean(process.env.CONTENTFUL_MANAGEMENT_TOKEN) && isOurBackendRunning(settings);
}

/** A plan or a check of a store that this made on the spot would pass for one of the real store. */
export async function requireStore(settings: Settings): Promise<void> {
  if (await hasStore(settings)) return;
  throw new UserError(
    `There is no store in ${settings.dataDir}. To work on a site that runs elsewhere, add ` +
      '--remote. To make a store here, run "npm start".',
  );
}
