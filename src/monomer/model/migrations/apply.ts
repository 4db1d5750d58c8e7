import { ifFound } from '../../engine/management';
import { everyPage } from '../../engine/stored-entries';
import { UserError } from '../../shared/user-error';
import { Ledger, type LedgerRecord } from './ledger';
import { planLocales } from './locales';
import { withLock } from './lock';
import type { MigrateOptions } from './options';
import { replayMigrations } from './replay';
import { dueMigrations, rehearse, review, startedRecord, targetOf } from './review';
import { Run } from './run';
import { planSteps } from './steps';

/** Brings an environment up to the site's locales and migrations. Returns the names that were due. */
export async function applyMigrations(options: MigrateOptions): Promise<string[]> {
  const { management, connection, locales, migrations, dryRun, report } = options;
  const environmentId = connection.environment;
  if (!(await ifFound(management.environment.get({ environmentId })))) {
    throw new UserError(`The space has no environment "${environmentId}".`);
  }

  const ledger = new Ledger(management, locales[0].code);
  const records = await ledger.read();
  const adopted = dryRun ? await adoption(options, records) : undefined;
  if (adopted) {
    report?.(`Would record ${adopted.name} as applied.`);
    records.push(adopted);
  }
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

const triesPerStep = 5;

/**
 * The lock needs the locales and the ledger's type, so runs may race here. The loser looks again at
 * what is left. It may lose every step, so only one that fails again and again ends the run.
 */
async function prepare(options: MigrateOptions, ledger?: Ledger): Promise<void> {
  const failures = new Map<string, number>();
  for (;;) {
    let underWay = 'read the locales';
    try {
      for (const { description, apply } of await planLocales(options.management, options.locales)) {
        options.report?.(`Will ${description}.`);
        underWay = description;
        await apply();
      }
      underWay = 'open the ledger';
      return await ledger?.open();
    } catch (error) {
      const count = (failures.get(underWay) ?? 0) + 1;
      if (count === triesPerStep) throw error;
      failures.set(underWay, count);
    }
  }
}

/** The record that `adopt` adds, if the environment has none. */
async function adoption(
  { management, locales, migrations: [first], adopt }: MigrateOptions,
  records: readonly LedgerRecord[],
): Promise<LedgerRecord | undefined> {
  if (!adopt || !first || records.length > 0) return undefined;
  const { contentTypes } = await replayMigrations(
    [first],
    locales.map(({ code }) => code),
  );
  const stored = await everyPage((paging) => management.contentType.getMany(paging));
  const lacking = contentTypes.filter(({ sys }) => !stored.some((type) => type.sys.id === sys.id));
  if (lacking.length > 0) {
    throw new UserError(
      `The environment cannot be adopted. It lacks ${lacking.map(({ sys }) => sys.id).join(', ')}.`,
    );
  }
  const data = { parts: 0, step: 0, offset: 0, behind: [] };
  return { name: first.name, checksum: first.checksum, appliedAt: new Date().toISOString(), data };
}

async function applyDue(
  options: MigrateOptions,
  ledger: Ledger,
  confirmLock: () => Promise<void>,
): Promise<string[]> {
  const { migrations, allowDestructive, skip = [], report } = options;
  // Read again, since another run may have held the lock.
  const records = await ledger.read();
  const adopted = await adoption(options, records);
  if (adopted) {
    await ledger.write(adopted);
    report?.(`Recorded ${adopted.name} as applied.`);
    records.push(adopted);
  }
  const due = dueMigrations(migrations, records);
  const destructive = await review(options, ledger, records);
  if (destructive.length > 0 && !allowDestructive) {
    const list = destructive.map((text) => `\n  ${text}`).join('');
    throw new UserError(
      `Nothing was applied. These steps need --allow-destructive, which "monomer migrate" and the deploy commands take:${list}`,
    );
  }

  const behind = records.flatMap(({ data }) => data.behind);
  const context = { ledger, target: targetOf(options), confirmLock, skip, behind, report };
  for (const migration of due) {
    report?.(`Applying ${migration.name}.`);
    const started = startedRecord(migration, records)?.data;
    const steps = started
      ? await ledger.readPlan(started.parts)
      : await planSteps(migration, await rehearse(options, false), skip);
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
