import { UserError } from '../../contracts/user-error';
import type { Connection } from '../connection';
import { ifFound, type Management } from '../management';
import type { SiteConfig } from '../site-config';
import { publishes } from './entry-writes';
import { Ledger, type LedgerRecord } from './ledger';
import { ledgerType } from './ledger-type';
import { planLocales } from './locales';
import { withLock, type LockTimes } from './lock';
import type { MigrationFile } from './migration-files';
import type { MigrationTarget } from './plan';
import { Rehearsal } from './rehearsal';
import { refusalToDrop, Run, stillBehind } from './run';
import { planSteps, type Step } from './steps';

export interface MigrateOptions {
  management: Management;
  connection: Connection;
  locales: SiteConfig['locales'];
  migrations: readonly MigrationFile[];
  /** Only says what would be done. */
  dryRun?: boolean;
  allowDestructive?: boolean;
  /** The ids of entries that transforms leave as they are. */
  skip?: readonly string[];
  lockTimes?: LockTimes;
  report?: (line: string) => void;
}

/** Brings an environment up to the site's locales and migrations. Returns the names that were due. */
export async function applyMigrations(options: MigrateOptions): Promise<string[]> {
  const { management, connection, locales, migrations, dryRun, report } = options;
  const environmentId = connection.environment;
  if (!(await ifFound(management.environment.get({ environmentId })))) {
    throw new UserError(`The space has no environment "${environmentId}".`);
  }

  const ledger = new Ledger(management, locales[0].code);
  const records = await ledger.read();
  const due = dueMigrations(migrations, records);
  if (dryRun) {
    for (const { description } of await planLocales(management, locales))
      report?.(`Would ${description}.`);
    await review(options, ledger, records);
    return due.map(({ name }) => name);
  }
  await prepare(options, due.length > 0 ? ledger : undefined);
  return due.length === 0
    ? []
    : withLock(ledger, options, (confirm) => applyDue(options, ledger, confirm));
}

/** The lock needs the locales and the ledger's type, so runs may race here. The loser tries again. */
async function prepare(options: MigrateOptions, ledger?: Ledger, attempts = 5): Promise<void> {
  try {
    for (const step of await planLocales(options.management, options.locales)) {
      options.report?.(`Will ${step.description}.`);
      await step.apply();
    }
    await ledger?.open();
  } catch (error) {
    if (attempts === 1 || error instanceof UserError) throw error;
    await prepare(options, ledger, attempts - 1);
  }
}

function startedRecord(
  { name, checksum }: MigrationFile,
  records: readonly LedgerRecord[],
): LedgerRecord | undefined {
  return records.find((record) => record.name === name && record.checksum === checksum);
}

function rehearse(options: MigrateOptions, isAhead: boolean): Promise<Rehearsal> {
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

/** Plans all that is due and reports it. Returns the destructive lines. */
async function review(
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
      : await planSteps(migration, space);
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

async function applyDue(
  options: MigrateOptions,
  ledger: Ledger,
  confirmLock: () => Promise<void>,
): Promise<string[]> {
  const { migrations, allowDestructive, skip = [], report } = options;
  // Read again, since another run may have held the lock.
  const records = await ledger.read();
  const due = dueMigrations(migrations, records);
  const destructive = await review(options, ledger, records);
  if (destructive.length > 0 && !allowDestructive) {
    const list = destructive.map((text) => `\n  ${text}`).join('');
    throw new UserError(`Nothing was applied. These steps need --allow-destructive:${list}`);
  }

  const behind = records.flatMap(({ data }) => data.behind);
  const context = { ledger, target: targetOf(options), confirmLock, skip, behind, report };
  for (const migration of due) {
    report?.(`Applying ${migration.name}.`);
    const started = startedRecord(migration, records)?.data;
    const steps = started
      ? await ledger.readPlan(started.parts)
      : await planSteps(migration, await rehearse(options, false));
    await confirmLock();
    const progress = started ?? {
      parts: await ledger.keepPlan(steps),
      step: 0,
      offset: 0,
      behind: [],
    };
    await new Run(migration, context, progress, started !== undefined).finish(steps);
    behind.push(...progress.behind);
  }
  return due.map(({ name }) => name);
}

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

function targetOf({ management, connection }: MigrateOptions): MigrationTarget {
  const { spaceId, environment: environmentId } = connection;
  return {
    spaceId,
    environmentId,
    send: ({ url, ...request }) =>
      management.raw.http(`/spaces/${spaceId}/environments/${environmentId}${url}`, request),
  };
}
