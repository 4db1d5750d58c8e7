// A project's store as the commands see it, with migrations that a test gives as functions.
import { createHash } from 'node:crypto';
import type { MigrationFunction } from 'contentful-migration';
import { onTestFinished } from 'vitest';
import { migrateOwnStore } from '../../scripts/lib/content/dev-migrations';
import type { ProjectModel } from '../../scripts/lib/project';
import { allEntries, stateOf } from '../../src/monomer/engine/stored-entries';
import { settingsOf, startTestBackend } from './backend';

export const english = { code: 'en', name: 'English', prefix: '' };

const first: MigrationFunction = (migration) => {
  const text = migration.createContentType('text', { name: 'Text' });
  text.createField('title', { name: 'Title', type: 'Symbol', localized: true });
  text.createField('picture', { name: 'Picture', type: 'Link', linkType: 'Asset' });
  text.createField('link', { name: 'Link', type: 'Link', linkType: 'Entry' });
  const page = migration.createContentType('page', { name: 'Page' });
  page.createField('slug', { name: 'Slug', type: 'Symbol' });
  const items = { type: 'Link', linkType: 'Entry' };
  page.createField('blocks', { name: 'Blocks', type: 'Array', items });
};

export const renamesTitle: MigrationFunction = (migration) =>
  migration.editContentType('text').changeFieldId('title', 'heading');

export function projectOf(
  later: MigrationFunction[] = [],
  locales: ProjectModel['locales'] = [english],
) {
  const migrations = [first, ...later].map((run, index) => ({
    name: `000${index + 1}`,
    checksum: createHash('sha256').update(String(run)).digest('hex'),
    run,
  }));
  return { locales, migrations };
}

export const link = (id: string, linkType = 'Entry') => ({ sys: { type: 'Link', linkType, id } });

export async function startCheckout(project = projectOf(), options = {}) {
  const backend = await startTestBackend(options);
  onTestFinished(() => backend.close());
  const settings = settingsOf(backend);
  const { entry } = backend.management;
  async function migrate(next: ProjectModel, isDev = false) {
    const lines: string[] = [];
    const report = (line: string) => lines.push(line);
    await migrateOwnStore({ ...backend, ...next, report }, settings, isDev);
    return lines.join('\n');
  }
  await migrate(project);

  return {
    ...backend,
    settings,
    migrate,
    /** Makes or changes an entry. It is a page if it is given a slug. */
    async write(entryId: string, values: Record<string, unknown>, publishes = true, type = '') {
      const fields = Object.fromEntries(Object.entries(values).map(([id, en]) => [id, { en }]));
      const stored = await entry.get({ entryId }).catch(() => undefined);
      const contentTypeId = type || (values.slug ? 'page' : 'text');
      const saved = stored
        ? await entry.update({ entryId }, { ...stored, fields: { ...stored.fields, ...fields } })
        : await entry.createWithId({ entryId, contentTypeId }, { fields });
      if (publishes) await entry.publish({ entryId }, saved);
    },
    /** Each entry of a type, as its state and its value of one field. */
    async read(field: string, type = 'text', locale = 'en') {
      const entries = await allEntries(backend.management, { content_type: type });
      return Object.fromEntries(
        entries.map((it) => [it.sys.id, `${stateOf(it)} ${it.fields[field]?.[locale]}`]),
      );
    },
  };
}

export type Checkout = Awaited<ReturnType<typeof startCheckout>>;
