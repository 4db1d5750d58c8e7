// What `deploy-model` leaves in a space, as far as a running site reads it.
import { z } from 'zod';
import type { Connection } from './connection';
import { ifFound, managementClient, type Management } from './management';
import { everyPage } from './stored-entries';

/** The ledger's entry that says which environment a release was copied from. */
export const deploymentId = 'migration-deployment';
/** An alias named `master` hides the environment of that name, which this one keeps in reach. */
export const hiddenMaster = 'master-before-releases';

export function isRelease(environmentId: string): boolean {
  return /^release-\d{17}$/.test(environmentId);
}

const copied = z.record(z.string(), z.object({ previous: z.string() }));

/** Nothing if the model has changed since, as the earlier environment's values are then old. */
async function sourceOf(management: Management): Promise<string | undefined> {
  const record = await ifFound(management.entry.get({ entryId: deploymentId }));
  if (!record) return undefined;
  const types = await everyPage((paging) => management.contentType.getMany(paging));
  if (types.some(({ sys }) => sys.updatedAt > record.sys.updatedAt)) return undefined;
  return Object.values(copied.parse(record.fields.data))[0]?.previous;
}

/** The environments that were live before the present one, and those that it was rolled back from. */
export async function formerlyLive(connection: Connection, token: string): Promise<string[]> {
  const clientFor = (environment: string): Management =>
    managementClient({ ...connection, environment }, token);
  const management = clientFor(connection.environment);
  const earlier: string[] = [];
  for (let id = await sourceOf(management); id; id = await sourceOf(clientFor(id))) {
    if (id === 'master') id = hiddenMaster;
    if (earlier.includes(id)) break;
    earlier.push(id);
  }

  const environmentAliasId = connection.environment;
  const alias = await ifFound(management.environmentAlias.get({ environmentAliasId }));
  const live = alias?.environment.sys.id ?? environmentAliasId;
  const all = await everyPage((paging) => management.environment.getMany(paging));
  const later: string[] = [];
  for (const id of all.map(({ sys }) => sys.id).filter(isRelease)) {
    if ((await sourceOf(clientFor(id))) === live) later.unshift(id);
  }
  return [...earlier, ...later];
}
