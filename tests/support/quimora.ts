import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import Libsql from 'libsql';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import { readMigrations } from '../../src/monomer/model/migrations/migration-files';
import config from '../../src/site.config';
import { startTestBackend, temporaryFolder } from './backend';
import { Editor } from './editor';
import { startRelay } from './relay';

const databaseIn = (dataDir: string) => path.join(dataDir, 'backend.db');

export async function migrateDatabase() {
  const dataDir = await temporaryFolder();
  const backend = await startTestBackend({ dataDir });
  const migrations = await readMigrations('migrations');
  await applyMigrations({ ...backend, locales: config.locales, migrations });
  await backend.close();
  // The file alone lacks what is still in its write-ahead log.
  const whole = path.join(dataDir, 'whole.db');
  new Libsql(databaseIn(dataDir)).prepare('vacuum into ?').run(whole);
  return readFile(whole).finally(() => rm(dataDir, { recursive: true }));
}

let migrated: Promise<Buffer> | undefined;

/** The migrations take seconds, so a run or a worker does them once and copies the result. */
function migratedDatabase() {
  const file = process.env.MIGRATED_DATABASE;
  return (migrated ??= file ? readFile(file) : migrateDatabase());
}

/** A real backend with Quimora's model and no content, and a relay in front of it. */
export async function startEmptyQuimora() {
  const dataDir = await temporaryFolder();
  await writeFile(databaseIn(dataDir), await migratedDatabase());
  const backend = await startTestBackend({ dataDir });
  const relay = await startRelay(backend.connection.graphqlOrigin);
  return {
    backend,
    relay,
    editor: new Editor(backend.management),
    async close() {
      relay.close();
      await backend.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
