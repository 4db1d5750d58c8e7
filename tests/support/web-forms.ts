import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import { readMigrations } from '../../src/monomer/model/migrations/migration-files';
import config from '../../src/site.config';
import { startTestBackend } from './backend';

/** A backend whose model is only the migration that gives a project its forms. */
export async function startFormBackend(variables: Record<string, string> = {}) {
  const backend = await startTestBackend({ variables });
  const folder = `${backend.dataDir}/migrations`;
  await mkdir(folder);
  await writeFile(`${backend.dataDir}/package.json`, '{ "type": "module" }');
  await copyFile('template-parts/forms/migration.ts', `${folder}/0001-forms.ts`);
  const migrations = await readMigrations(folder);
  await applyMigrations({ ...backend, locales: config.locales, migrations });
  return backend;
}
