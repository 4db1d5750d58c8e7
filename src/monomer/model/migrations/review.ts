// What is due in an environment, and what it would do there.
import { isDeepStrictEqual } from 'node:util';
import { ledgerType } from '../../shared/ledger-type';
import { UserError } from '../../shared/user-error';
import { publishes, valuesOf } from './entry-writes';
import type { Ledger, LedgerRecord } from './ledger';
import type { MigrationFile } from './migration-files';
import type { MigrateOptions } from './options';
import type { MigrationTarget } from './plan';
import { Rehearsal } from './rehearsal';
import { refusalToDrop, stillBehind } from './run';
import { planSteps, type Step } from './steps';

/** Migrations are append-only: those on record must be the first files, unchanged. */
export function dueMigrations(
  migrations: readonly MigrationFile[],
  records: readonly LedgerRecord[],
): MigrationFile[] {
  const applied = records.filter(({ appliedAt }) => appliedAt);
  for (const { name, checksum } of applied) {
    const index = migrations.findIndex((migration) => migration.name === name);
    if (index < 0) throw new UserError(`Migration ${name} was applied, but its file is missing.`);
    if (migrations[index]?.checksum !== checksum) {
      throw new UserError(
        `Migration ${name} changed after it was applied. Restore it, and add a new one.`,
      );
    }
    if (index >= applied.length) {
      throw new UserError(`A new migration sorts before ${name}, which was applied. Renumber it.`);
    }
  }
  return migrations.slice(applied.length);
}

export function targetOf({ management, connection }: MigrateOptions): MigrationTarget {
  const { spaceId, environment: environmentId } = connection;
  return {
    spaceId,
    environmentId,
    send: ({ url, ...request }) =>
      management.raw.http(`/spaces/${spaceId}/environments/${environmentId}${url}`, request),
  };
}

export function startedRecord(
  { name, checksum }: MigrationFile,
  records: readonly LedgerRecord[],
): LedgerRecord | undefined {
  return records.find((record) => record.name === name && record.checksum === checksum);
}

export function rehearse(options: MigrateOptions, isAhead: boolean): Promise<Rehearsal> {
  const codes = options.locales.map(({ code }) => code);
  return Rehearsal.open(options.management, targetOf(options), codes, isAhead);
}

/** What is left of a migration that was cut short. The rehearsal takes it in. */
async function remainingSteps(
  { data }: LedgerRecord,
  ledger: Ledger,
  space: Rehearsal,
): Promise<Step[]> {
  const steps = (await ledger.readPlan(data.parts)).slice(data.step);
  for (const { requests, writes } of steps) {
    for (const request of requests) await space.model.send(request);
    await space.entriesOf(writes.map(({ type }) => type));
    for (const write of writes) space.write(write);
  }
  return steps;
}

/** A migration that was edited when half done is planned afresh, but must change no value twice. */
async function freshSteps(
  migration: MigrationFile,
  earlier: LedgerRecord | undefined,
  ledger: Ledger,
  space: Rehearsal,
  skip?: readonly string[],
): Promise<Step[]> {
  const begun = earlier
    ? (await ledger.readPlan(earlier.data.parts)).slice(0, earlier.data.step + 1)
    : [];
  const sent = begun.flatMap(({ writes }) => writes);
  await space.entriesOf([...new Set(sent.map(({ type }) => type))]);
  const written = new Set(
    sent.flatMap(({ id, fields }) =>
      Object.keys(fields)
        .filter((field) => isDeepStrictEqual(valuesOf(space.entries.get(id), field), fields[field]))
        .map((field) => `${id} ${field}`),
    ),
  );
  const steps = await planSteps(migration, space, skip);
  const twice = steps
    .flatMap(({ writes }) => writes)
    .filter(({ id, from, fields }) =>
      from.some((field) => field in fields && written.has(`${id} ${field}`)),
    );
  if (twice.length === 0) return steps;
  throw new UserError(
    `Migration ${migration.name} was half done, and now would change these a second time: ` +
      `${twice.map(({ id }) => id).join(', ')}. Restore it, or make its transform pass over them.`,
  );
}

/** Plans all that is due and reports it. Returns the destructive lines. */
export async function review(
  options: MigrateOptions,
  ledger: Ledger,
  records: LedgerRecord[],
): Promise<string[]> {
  const { migrations, dryRun, report } = options;
  const space = await rehearse(options, true);
  // A new environment has nothing to lose, and a long history to go through.
  const isNew = [...space.model.contentTypes.keys()].every((id) => id === ledgerType);
  if (isNew && !dryRun) return [];
  const behind = records.flatMap(({ data }) => data.behind);
  const destructive: string[] = [];

  for (const migration of dueMigrations(migrations, records)) {
    const started = startedRecord(migration, records);
    const steps = started
      ? await remainingSteps(started, ledger, space)
      : await freshSteps(
          migration,
          records.find(({ name }) => name === migration.name),
          ledger,
          space,
          options.skip,
        );
    report?.(`${dryRun ? 'Would' : 'Will'} ${started ? 'resume' : 'apply'} ${migration.name}:`);
    for (const { lines, writes, drops } of steps) {
      for (const { text, destroys } of lines) {
        const isDestructive = destroys && !isNew;
        report?.(`  ${isDestructive ? 'DESTRUCTIVE: ' : ''}${text}`);
        if (isDestructive) destructive.push(text);
      }
      for (const { id, type, from } of writes.filter(
        (write) => write.state === 'changed' && !publishes(write),
      )) {
        behind.push({ id, version: Infinity, from: from.map((field) => `${type}.${field}`) });
      }
      const ids = await stillBehind(ledger, behind, drops);
      if (ids.length > 0) report?.(`  It will stop here: ${refusalToDrop(drops, ids)}`);
    }
  }
  if (dryRun && destructive.length > 0) report?.('Destructive steps need --allow-destructive.');
  return destructive;
}
