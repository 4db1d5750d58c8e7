// Migrating under `dev`, which redoes a migration that is edited after it alone applied it.
import { z } from 'zod';
import { contentTypeIdOf, localeSchema } from '../../../src/monomer/backend/content/resources';
import { importExport } from '../../../src/monomer/backend/content/transfer/import';
import { ifFound } from '../../../src/monomer/engine/management';
import { applyMigrations } from '../../../src/monomer/model/migrations/apply';
import { Ledger, type LedgerRecord } from '../../../src/monomer/model/migrations/ledger';
import type { MigrateOptions } from '../../../src/monomer/model/migrations/options';
import { contentTypeSchema } from '../../../src/monomer/shared/content-type';
import { counted } from '../../../src/monomer/shared/counted';
import { ledgerType } from '../../../src/monomer/shared/ledger-type';
import { UserError } from '../../../src/monomer/shared/user-error';
import { exportEnvironment } from '../export-environment';
import { withContentService } from '../import-file';
import type { Settings } from '../settings';
import { asExport, bundleOf, byKey, isEntry, keyOf, readBundle, type Bundle } from './bundle';
import { inLocales, migratedStore } from './carry';
import {
  historyFile,
  readHistory,
  untouchedSince,
  versionsIn,
  writeHistory,
  type Batch,
} from './dev-history';
import { refit } from './refit';

const typesSchema = z.array(contentTypeSchema);
const replacedKinds = [
  'Entry',
  'Asset',
  'ContentType',
  'EditorInterface',
  'FieldRenames',
  'Locale',
] as const;

async function appliedRecords({ management, locales }: MigrateOptions): Promise<LedgerRecord[]> {
  const records = await new Ledger(management, locales[0].code).read();
  return records
    .filter(({ appliedAt }) => appliedAt)
    .sort((one, other) => (one.name < other.name ? -1 : 1));
}

async function appliedSince(
  options: MigrateOptions,
  { migration = '' }: Bundle,
): Promise<Batch['applied']> {
  const records = (await appliedRecords(options)).filter(({ name }) => name > migration);
  return Object.fromEntries(records.map(({ name, appliedAt }) => [name, appliedAt]));
}

/** Puts in the store's place a new one, which has the present migrations and the same content. */
async function rebuild(options: MigrateOptions, settings: Settings, from?: number): Promise<void> {
  const { connection, migrations, report } = options;
  const history = readHistory(settings);
  const redone = from === undefined ? [] : history.batches.slice(from);
  const exported = await exportEnvironment(
    connection,
    settings.secret('CONTENTFUL_MANAGEMENT_TOKEN'),
  );
  const current = bundleOf(exported, connection.environment);
  const before = redone[0]?.before ?? current;
  // A locale that has left the config keeps its values.
  const former = z
    .array(localeSchema)
    .parse(exported.locales)
    .filter(({ code }) => !options.locales.some((locale) => locale.code === code))
    .map(({ code, name }) => ({ code, name, prefix: code }));
  const locales = [...options.locales, ...former] as const;
  const store = await migratedStore(before, 'The content', { locales, migrations }, settings);

  const model = {
    before: typesSchema.parse(exported.contentTypes),
    after: typesSchema.parse(store.contentTypes),
  };
  const own = inLocales(current, locales, model.before);
  const isUntouched = untouchedSince(redone, current.items);
  const migrated = bundleOf(store, connection.environment).items.filter(isEntry);
  const taken = migrated.filter((item) => isUntouched(keyOf(item)));
  const edited = own.filter((item) => !isEntry(item) || !isUntouched(keyOf(item)));
  const { items, aside } = refit(edited, byKey(migrated), model, history.aside);
  const content = asExport([...items, ...taken]);
  const ledger = store.entries.filter((entry) => contentTypeIdOf(entry) === ledgerType);
  const json = { ...store, ...content, entries: [...content.entries, ...ledger] };

  // Written first, so that a crash in between loses none of it.
  const values = { ...history.aside.values, ...aside.values };
  const both = { items: [...byKey([...history.aside.items, ...aside.items]).values()], values };
  await writeHistory(settings, { ...history, aside: both });
  await withContentService(settings, (service) =>
    importExport(
      service,
      { name: 'the migrated content', json, folder: settings.dataDir },
      {
        environment: connection.environment,
        async clear({ records }) {
          const read = new Map(exported.entries.map(({ sys }) => [sys.id, sys.version]));
          for await (const { sys } of records.walk('Entry')) {
            if (read.get(sys.id) !== sys.version)
              throw new UserError(`${sys.id} was edited meanwhile. Save the migration again.`);
          }
          for (const kind of replacedKinds) await records.removeAll(kind, {});
        },
      },
    ),
  );

  const earlier = from === undefined ? [] : history.batches.slice(0, from);
  const stale = Object.fromEntries(
    [...edited, ...migrated].map(keyOf).flatMap((key) => (isUntouched(key) ? [] : [[key, 0]])),
  );
  const after = { ...stale, ...versionsIn(taken) };
  const batch = { applied: await appliedSince(options, before), before, after };
  await writeHistory(settings, { batches: [...earlier, batch], aside });
  const count = aside.items.length + Object.keys(aside.values).length;
  if (count === 0) return;
  report?.(
    `${counted(count, 'entry has', 'entries have')} content that the model has no place for. It is ` +
      `kept in ${historyFile(settings)}, and comes back when its field or type does.`,
  );
}

/** Rebuilds the store for an edited migration, or for another default locale. */
async function redo(options: MigrateOptions, settings: Settings): Promise<void> {
  const { management, migrations, locales, report } = options;
  const records = await appliedRecords(options);
  const edited = records.find(
    ({ name, checksum }, index) =>
      migrations[index]?.name !== name || migrations[index].checksum !== checksum,
  );
  if (edited) {
    const from = readHistory(settings).batches.findLastIndex(
      ({ applied }) => applied[edited.name] === edited.appliedAt,
    );
    if (from < 0) return;
    report?.(`Redoing the migrations from ${edited.name}, which has changed.`);
    return rebuild(options, settings, from);
  }
  const stored = (await management.locale.getMany({})).items.find((locale) => locale.default);
  if (records.length === 0 || stored?.code === locales[0].code) return;
  report?.(`Making ${locales[0].code} the default locale, in place of ${stored?.code}.`);
  await rebuild(options, settings);
}

/** For a store on one's own machine. Only with `isDev` can what it applies be redone later. */
export async function migrateOwnStore(
  options: MigrateOptions,
  settings: Settings,
  isDev: boolean,
): Promise<string[]> {
  const { management, connection, migrations } = options;
  if (!(await ifFound(management.environment.get({ environmentId: connection.environment }))))
    return applyMigrations(options);
  if (isDev || readHistory(settings).batches.length > 0) await redo(options, settings);
  if (!isDev || (await appliedRecords(options)).length >= migrations.length)
    return applyMigrations(options);

  const token = settings.secret('CONTENTFUL_MANAGEMENT_TOKEN');
  const before = await readBundle(connection, token);
  try {
    return await applyMigrations(options);
  } finally {
    const applied = await appliedSince(options, before);
    if (Object.keys(applied).length > 0) {
      const after = versionsIn((await readBundle(connection, token)).items);
      const { batches, aside } = readHistory(settings);
      await writeHistory(settings, { batches: [...batches, { applied, before, after }], aside });
    }
  }
}
