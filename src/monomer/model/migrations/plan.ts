import type { Batch, PlannedRequest } from 'contentful-migration/built/lib/migration-parser.js';
import { UserError } from '../../shared/user-error';
import type { MigrationFile } from './migration-files';

export type { Batch, PlannedRequest };

/** One environment's Management API. Request paths start after the environment's own. */
export interface MigrationTarget {
  spaceId: string;
  environmentId: string;
  send: (request: PlannedRequest) => Promise<unknown>;
}

/** The requests that would apply a migration. Planning only reads. */
export async function planMigration(
  migration: MigrationFile,
  { send, spaceId, environmentId }: MigrationTarget,
): Promise<Batch[]> {
  // Slow to load, and most starts have nothing to plan.
  const { createMigrationParser } =
    await import('contentful-migration/built/lib/migration-parser.js');
  const plan = await createMigrationParser(send, { spaceId, environmentId })(migration.run);
  const problems = [
    ...plan.stepsValidationErrors,
    ...plan.payloadValidationErrors,
    ...plan.getValidationErrors(),
    ...plan.getRuntimeErrors(),
  ];
  if (problems.length > 0) {
    const list = problems.map((problem) => `\n  ${problem.message}`);
    throw new UserError(`Migration ${migration.name} is not valid:${[...new Set(list)].join('')}`);
  }
  return plan.batches;
}
