import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import path from 'node:path';
import {
  readConnection,
  requiresApproval,
  searchOrigin,
  secretNames,
  type Connection,
  type SecretName,
} from '../../src/monomer/engine/connection';
import { isPublic } from '../../src/monomer/shared/public-site';
import { UserError } from '../../src/monomer/shared/user-error';
import { givenSecret, storedSecret } from './secrets';

export interface Settings {
  host: string;
  port: number;
  backendPort: number;
  dataDir: string;
  /** PostgreSQL's address. Without it the database is SQLite, in `dataDir`. */
  databaseUrl?: string;
  /** An S3 bucket for files and generated secrets, which otherwise are in `dataDir` alone. */
  filesUrl?: string;
  /** False when the CMS is hosted Contentful. */
  isEmbedded: boolean;
  /** False when another service answers the account API. */
  hasOwnAccounts: boolean;
  /** Nothing when Algolia is hosted. */
  searchOrigin?: string;
  connection: Connection;
  /** The secrets that neither the environment nor a hosted service gives. */
  generated?: SecretName[];
  /** From the environment; else generated once into `dataDir`, unless a hosted service issues it. */
  secret: (name: SecretName) => string;
}

/** Reads the environment, after `.env` if there is one. */
export function readSettings(): Settings {
  if (existsSync('.env')) process.loadEnvFile('.env');
  const dataDir = path.resolve(process.env.DATA_DIR || '.data');
  const isEmbedded = !process.env.CONTENTFUL_DOMAIN;
  requiresApproval();
  const ownSearch = searchOrigin();
  const isIssued = (name: SecretName): boolean =>
    name.startsWith('ALGOLIA_') ? !ownSearch : name.startsWith('CONTENTFUL_') && !isEmbedded;
  return {
    host: process.env.HOST || '127.0.0.1',
    port: readPort('PORT', 3000),
    backendPort: readPort('BACKEND_PORT', 4000),
    dataDir,
    databaseUrl: process.env.DATABASE_URL || undefined,
    filesUrl: process.env.FILES_URL || undefined,
    isEmbedded,
    hasOwnAccounts: !process.env.ACCOUNT_API_URL,
    searchOrigin: ownSearch,
    connection: readConnection(),
    generated: secretNames.filter((name) => !isIssued(name) && !process.env[name]),
    secret: (name) =>
      isIssued(name) || process.env[name]
        ? givenSecret(name, isPublic())
        : storedSecret(dataDir, name),
  };
}

/** The address at which this machine reaches the site, also when it listens on every address. */
export function localOrigin({ host, port }: Settings): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

export { isPublic };

export function readPort(name: string, standard: number): number {
  const typed = process.env[name] || String(standard);
  const port = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (port < 1 || port > 65_535) {
    throw new UserError(`${name} is "${typed}". Set it to a port between 1 and 65535.`);
  }
  return port;
}
