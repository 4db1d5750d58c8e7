// The backend's tests run twice: on SQLite, and with TEST_ENGINE=postgres on TEST_DATABASE_URL.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import pg from 'pg';
import type { StorePlace } from '../../src/monomer/backend/database/engine';

export const { TEST_DATABASE_URL: postgresUrl, TEST_REDIS_URL: redisUrl } = process.env;

export const isOnPostgres = process.env.TEST_ENGINE === 'postgres';

async function askPostgres(statement: string, url = postgresUrl) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

const schemas = new Map<string, Promise<unknown>>();

/** Each folder has a schema of its own, so backends that share a folder share a store. */
export async function postgresPlace(
  dataDir: string,
): Promise<StorePlace & { databaseUrl: string }> {
  const schema = `monomer_test_${createHash('sha256').update(dataDir).digest('hex').slice(0, 16)}`;
  if (!schemas.has(schema)) schemas.set(schema, askPostgres(`create schema ${schema}`));
  await schemas.get(schema);
  const url = new URL(postgresUrl!);
  url.searchParams.set('options', `--search_path=${schema}`);
  return { dataDir, databaseUrl: url.href };
}

export async function dropSchemas() {
  for (const schema of schemas.keys()) await askPostgres(`drop schema ${schema} cascade`);
  schemas.clear();
}

export async function placeOf(dataDir: string): Promise<StorePlace> {
  return isOnPostgres ? postgresPlace(dataDir) : { dataDir };
}

export function variablesOf({ dataDir, databaseUrl = '' }: StorePlace) {
  return { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
}

/** All that the database holds, to search for what it must not. */
export async function storedBytes({ dataDir, databaseUrl }: StorePlace) {
  if (databaseUrl) {
    const everything = `select schema_to_xml(current_schema(), false, false, '') as rows`;
    return Buffer.from((await askPostgres(everything, databaseUrl))[0].rows);
  }
  const names = (await readdir(dataDir)).filter((name) => name.startsWith('backend.db'));
  // Closing such a file in this process would drop the locks that its backend holds on it.
  return execFileSync('cat', names, { cwd: dataDir, maxBuffer: Infinity });
}
