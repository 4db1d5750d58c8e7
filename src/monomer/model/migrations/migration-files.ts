import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { MigrationFunction } from 'contentful-migration';
import { UserError } from '../../shared/user-error';

export interface MigrationFile {
  /** The file's name without its extension, such as `0001-taxonomy`. */
  name: string;
  checksum: string;
  run: MigrationFunction;
}

/** The migrations of a folder, in the order that they apply. */
export async function readMigrations(folder: string): Promise<MigrationFile[]> {
  const files = (await readdir(folder)).filter((file) => /^\d.*\.[cm]?[jt]s$/.test(file)).sort();
  const misnamed = files.find((file) => !/^\d{4}-[\w-]+\.ts$/.test(file));
  if (misnamed)
    throw new UserError(`${misnamed} would never run. Name a migration as in 0001-add-tagline.ts.`);
  return Promise.all(files.map((file) => readMigration(path.join(folder, file))));
}

async function readMigration(file: string): Promise<MigrationFile> {
  const name = path.basename(file, '.ts');
  // A checkout with Windows line ends must give the same checksum.
  const source = (await readFile(file, 'utf8')).replaceAll('\r\n', '\n');
  const loaded: { default?: MigrationFunction } = await import(pathToFileURL(file).href);
  if (typeof loaded.default !== 'function') {
    throw new UserError(`Migration ${name} must export a function as its default.`);
  }
  return { name, checksum: createHash('sha256').update(source).digest('hex'), run: loaded.default };
}
