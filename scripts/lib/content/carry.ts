// Brings content that was made at an earlier migration up to the project's last, in a store aside.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { contentTypeIdOf } from '../../../src/monomer/backend/content/resources';
import { importExport } from '../../../src/monomer/backend/content/transfer/import';
import { managementClient } from '../../../src/monomer/engine/management';
import { applyMigrations } from '../../../src/monomer/model/migrations/apply';
import { replayMigrations } from '../../../src/monomer/model/migrations/replay';
import type { ContentType } from '../../../src/monomer/shared/content-type';
import { messageOf, UserError } from '../../../src/monomer/shared/user-error';
import { mapKeys } from '../../../src/monomer/shared/values/json';
import { exportEnvironment, type Export } from '../export-environment';
import { withContentService } from '../import-file';
import type { ProjectModel } from '../project';
import type { Settings } from '../settings';
import { withOwnBackend } from '../with-backend';
import { asExport, bundleOf, isEntry, withFields, type Bundle, type Item } from './bundle';

export async function withTemporaryFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(tmpdir(), 'monomer-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/**
 * Leaves out the locales that the site lacks. Where its default is another, that one takes the
 * values which it has no translation of.
 */
export function inLocales(
  { items, defaultLocale }: Bundle,
  locales: ProjectModel['locales'],
  types: readonly ContentType[],
): Item[] {
  const [{ code: standard }] = locales;
  const former = defaultLocale ?? standard;
  const kept = (code: string): string | undefined => locales.find((it) => it.code === code)?.code;
  return items.map((item) =>
    withFields(item, (content) => {
      const type = types.find(({ sys }) => sys.id === contentTypeIdOf(content));
      const fields = Object.entries(content.fields).map(([id, values]) => {
        const translates =
          former === standard || !type || type.fields.find((it) => it.id === id)?.localized;
        const moved = values[former] !== undefined && { [standard]: values[former] };
        return [id, { ...moved, ...(translates && mapKeys(values, kept)) }] as const;
      });
      return Object.fromEntries(fields.filter(([, values]) => Object.keys(values).length > 0));
    }),
  );
}

/** How many of the project's migrations the content has been through. */
function ageOf({ migration }: Bundle, { migrations }: ProjectModel, name: string): number {
  const index = migrations.findIndex((each) => each.name === migration);
  if (index >= 0 || !migration) return index + 1;
  throw new UserError(
    `${name} was made at the migration ${migration}, which this project lacks. Update the code first.`,
  );
}

async function itemsAt(bundle: Bundle, project: ProjectModel, age: number): Promise<Item[]> {
  const codes = project.locales.map(({ code }) => code);
  const types =
    (bundle.defaultLocale ?? codes[0]) === codes[0]
      ? []
      : (await replayMigrations(project.migrations.slice(0, age), codes)).contentTypes;
  return inLocales(bundle, project.locales, types);
}

/** The whole of a new store that got this content at its age, and every migration. */
export async function migratedStore(
  bundle: Bundle,
  name: string,
  project: ProjectModel,
  settings: Settings,
): Promise<Export> {
  const age = ageOf(bundle, project, name);
  const json = asExport(await itemsAt(bundle, project, age));
  const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');
  const environment = 'master';
  return withTemporaryFolder((dataDir) => {
    const aside = {
      ...settings,
      dataDir,
      databaseUrl: undefined,
      filesUrl: undefined,
      searchOrigin: undefined,
    };
    return withOwnBackend(aside, async (reached) => {
      const connection = { ...reached.connection, environment };
      const management = managementClient(connection, token);
      const options = { ...project, management, connection, allowDestructive: true };
      await applyMigrations({ ...options, migrations: project.migrations.slice(0, age) });
      await withContentService(aside, (service) =>
        importExport(service, { name, json, folder: dataDir }, { environment }),
      );
      await applyMigrations(options).catch((error: unknown) => {
        throw new UserError(`${name} cannot be migrated. ${messageOf(error)}`);
      });
      return exportEnvironment(connection, token);
    });
  });
}

/** The content as the project's last migration leaves it. */
export async function carried(
  bundle: Bundle,
  name: string,
  project: ProjectModel,
  settings: Settings,
): Promise<Item[]> {
  const age = ageOf(bundle, project, name);
  const items = await itemsAt(bundle, project, age);
  if (age === project.migrations.length) return items;
  const migrated = bundleOf(await migratedStore(bundle, name, project, settings), name);
  return [...items.filter((item) => !isEntry(item)), ...migrated.items.filter(isEntry)];
}
