import { applyMigrations } from '../../src/engine/migrations/apply';
import { readMigrations } from '../../src/engine/migrations/migration-files';
import config from '../../src/site.config';
import { startTestBackend } from './backend';
import { Editor } from './editor';
import { startRelay } from './relay';

/** A real backend with Quimora's model and no content, and a relay in front of it. */
export async function startEmptyQuimora() {
  const backend = await startTestBackend();
  const migrations = await readMigrations('migrations');
  await applyMigrations({ ...backend, locales: config.locales, migrations });
  const relay = await startRelay(backend.connection.graphqlOrigin);
  return {
    backend,
    relay,
    editor: new Editor(backend.management),
    async close() {
      relay.close();
      await backend.close();
    },
  };
}
