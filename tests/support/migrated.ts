import type { MigrationFunction } from 'contentful-migration';
import { allEntries, stateOf, type PublishState } from '../../src/monomer/engine/stored-entries';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import { type MigrateOptions } from '../../src/monomer/model/migrations/options';
import { startTestBackend } from './backend';

export const locales = [{ code: 'en', name: 'English', prefix: '' }] as const;

const first: MigrationFunction = (migration) => {
  const product = migration.createContentType('product', { name: 'Product' });
  for (const id of ['name', 'slogan']) product.createField(id, { name: id, type: 'Symbol' });
};

/** These migrations, after the one that makes products. */
export function history(later: MigrationFunction[]) {
  return [first, ...later].map((run, index) => ({
    name: `000${index + 1}`,
    checksum: String(index),
    run,
  }));
}

/** A backend with one small type, for trying further migrations on. */
export async function startMigrated() {
  const backend = await startTestBackend();
  const { entry } = backend.management;
  const apply = (later: MigrationFunction[], options: Partial<MigrateOptions> = {}) =>
    applyMigrations({ ...backend, locales, migrations: history(later), ...options });
  await apply([]);

  async function edit(entryId: string, values: Record<string, string>, publishes = false) {
    const stored = await entry.get({ entryId });
    for (const [field, en] of Object.entries(values)) stored.fields[field] = { en };
    const saved = await entry.update({ entryId }, stored);
    if (publishes) await entry.publish({ entryId }, saved);
  }

  return {
    ...backend,
    apply,
    edit,
    async plan(later: MigrationFunction[]) {
      const lines: string[] = [];
      await apply(later, { dryRun: true, report: (line) => lines.push(line) });
      return lines;
    },
    /** A product whose slogan is its id. */
    async add(entryId: string, state: PublishState) {
      const draft = await entry.createWithId(
        { entryId, contentTypeId: 'product' },
        { fields: { slogan: { en: entryId } } },
      );
      if (state === 'archived') await entry.archive({ entryId });
      else if (state !== 'draft') await entry.publish({ entryId }, draft);
      if (state === 'changed') await edit(entryId, { slogan: `${entryId}, edited` });
    },
    /** Each product's state and its value of one field. */
    async read(field: string) {
      const products = await allEntries(backend.management, { content_type: 'product' });
      return Object.fromEntries(
        products.map((it) => [it.sys.id, [stateOf(it), it.fields[field]?.en]]),
      );
    },
  };
}

export type Migrated = Awaited<ReturnType<typeof startMigrated>>;
