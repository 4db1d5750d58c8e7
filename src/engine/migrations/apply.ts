import { UserError } from '../../contracts/user-error';
import type { Connection } from '../connection';
import { describeApiError, ifFound, isApiError, type Management } from '../management';
import type { SiteConfig } from '../site-config';
import { fitsLedger, Ledger, type LedgerRecord } from './ledger';
import { planLocales } from './locales';
import type { MigrationFile } from './migration-files';
import { planMigration, type MigrationTarget, type PlannedRequest } from './plan';

export interface MigrateOptions {
  management: Management;
  connection: Connection;
  locales: SiteConfig['locales'];
  migrations: readonly MigrationFile[];
  /** Only says what would be done. */
  dryRun?: boolean;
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
  for (const step of await planLocales(management, locales)) {
    report?.(`${dryRun ? 'Would' : 'Will'} ${step.description}.`);
    if (!dryRun) await step.apply();
  }
  if (due.length > 0 && !dryRun) await ledger.open();

  for (const migration of due) {
    report?.(`${dryRun ? 'Would apply' : 'Applying'} ${migration.name}.`);
    const started = records.find(({ checksum }) => checksum === migration.checksum);
    if (!dryRun) await apply(migration, targetOf(options), ledger, started?.remaining?.requests);
  }
  return due.map(({ name }) => name);
}

/** Migrations are append-only: those on record must be the first files, unchanged. */
function dueMigrations(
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

/** A half-applied migration cannot be planned again, so the ledger keeps what is left of it. */
async function apply(
  migration: MigrationFile,
  target: MigrationTarget,
  ledger: Ledger,
  unfinished?: PlannedRequest[],
): Promise<void> {
  const { name, checksum } = migration;
  const requests = unfinished ?? (await planMigration(migration, target));
  const isResumable = fitsLedger(requests);

  for (const [index, request] of requests.entries()) {
    const remaining = { requests: requests.slice(index) };
    if (isResumable) await ledger.write({ name, checksum, remaining });
    try {
      await target.send(request);
    } catch (error) {
      // The run may have ended between this request and the note of it.
      const wasSent = isApiError(error, 'VersionMismatch') || isApiError(error, 'NotFound');
      if (unfinished && index === 0 && wasSent) continue;
      // Refused for a stale version, it was not sent, and must not be taken for sent next time.
      if (wasSent) await ledger.write({ name, checksum });
      const step = `${request.method} ${request.url}`;
      throw new UserError(`Migration ${name} failed at ${step}: ${describeApiError(error)}`);
    }
  }
  await ledger.write({ name, checksum, appliedAt: new Date().toISOString() });
}
