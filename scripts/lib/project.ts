// A project is found from the working directory, so that the command also runs as a package.
import { existsSync } from 'node:fs';
import { register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Registry } from '../../src/monomer/engine/blocks/registry';
import type { Generated } from '../../src/monomer/engine/services';
import type { SiteConfig } from '../../src/monomer/engine/site-config';
import {
  readMigrations,
  type MigrationFile,
} from '../../src/monomer/model/migrations/migration-files';
import { UserError } from '../../src/monomer/shared/user-error';

function projectPath(file: string): string {
  if (!existsSync(file)) {
    throw new UserError(`There is no ${file} here. Run this in the folder of a Monomer project.`);
  }
  return path.resolve(file);
}

/** The default export of one of the project's own modules. */
export async function importProjectModule<Exported>(file: string): Promise<Exported> {
  const loaded: { default: Exported } = await import(pathToFileURL(projectPath(file)).href);
  return loaded.default;
}

export function loadSiteConfig(): Promise<SiteConfig> {
  return importProjectModule('src/site.config.ts');
}

/** The site's config, with what codegen has made of its model. */
export async function loadGenerated(): Promise<Generated> {
  const address = (name: string): string =>
    pathToFileURL(projectPath(`codegen/generated/${name}.ts`)).href;
  const { model }: Pick<Generated, 'model'> = await import(address('model'));
  const { queries }: Pick<Generated, 'queries'> = await import(address('queries'));
  return { config: await loadSiteConfig(), model, queries };
}

export function loadMigrations(): Promise<MigrationFile[]> {
  return readMigrations(projectPath('migrations'));
}

/** What defines the content model. */
export interface ProjectModel {
  locales: SiteConfig['locales'];
  migrations: readonly MigrationFile[];
}

export async function loadProjectModel(): Promise<ProjectModel> {
  const [{ locales }, migrations] = await Promise.all([loadSiteConfig(), loadMigrations()]);
  return { locales, migrations };
}

export const registryFile = 'src/blocks/registry.ts';

export async function loadRegistry(): Promise<Registry> {
  register('./style-hooks.mjs', import.meta.url);
  const loaded: { registry: Registry } = await import(
    pathToFileURL(projectPath(registryFile)).href
  );
  return loaded.registry;
}

/** Whether the project has Monomer as a package, rather than being its checkout. */
export function isAdopted(): boolean {
  return !existsSync('src/monomer/exports');
}

/** An export that the first start imports. */
export const seedFile = 'content-model/seed/export.json';
