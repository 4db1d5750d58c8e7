// Whether the migrations that a seed was saved after are still the same.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readJsonFile } from '../../../src/monomer/backend/content/transfer/read-json';
import { isRecord } from '../../../src/monomer/shared/values/json';
import type { ProjectModel } from '../project';

/** Of the migrations up to this one. */
export function checksumUpTo(
  last: string,
  { migrations }: Pick<ProjectModel, 'migrations'>,
): string {
  const checksums = migrations.filter(({ name }) => name <= last).map(({ checksum }) => checksum);
  return createHash('sha256').update(checksums.join()).digest('hex');
}

export async function seedProblems(file: string, project: ProjectModel): Promise<string[]> {
  const seed = existsSync(file) && (await readJsonFile(file));
  if (!isRecord(seed) || typeof seed.migration !== 'string' || !seed.checksum) return [];
  if (seed.checksum === checksumUpTo(seed.migration, project)) return [];
  return [
    'A migration has changed since the seed was saved, so a fresh clone may not start. ' +
      'Run "npx monomer seed:save".',
  ];
}
