// The environments that deployments made, and which of them can go.
import { z } from 'zod';
import { isApiError, type Management } from '../../engine/management';
import { deploymentId, isRelease } from '../../engine/releases';
import { everyPage } from '../../engine/stored-entries';
import { messageOf } from '../../shared/user-error';
import { summaryOf, versionsOf } from '../migrations/edits';
import { fieldsOf, Ledger } from '../migrations/ledger';

const deployment = z.object({ previous: z.string(), newest: z.string(), digest: z.string() });

export interface Space {
  clientFor: (environment: string) => Management;
  locale: string;
  report?: (line: string) => void;
}

export function newReleaseName(): string {
  return `release-${new Date().toISOString().replace(/\D/g, '')}`;
}

/** What an environment was copied from, and what it held when it went live. */
export async function deploymentOf(
  management: Management,
  locale: string,
): Promise<z.infer<typeof deployment> | undefined> {
  const record = await new Ledger(management, locale).find(deploymentId);
  return record && deployment.parse(fieldsOf(record).data);
}

export function isOutOfRoom(error: unknown): boolean {
  const isRefused = ['AccessDenied', 'ValidationFailed', 'BadRequest', 'UsageExceeded'].some((id) =>
    isApiError(error, id),
  );
  return isRefused && /quota|usage ?exceeded|limit/i.test(messageOf(error));
}

/**
 * Deletes the releases that no alias serves or would roll back to, unless one holds edits that the
 * live environment never got.
 */
export async function pruneReleases(
  { clientFor, locale, report }: Space,
  live: string,
): Promise<void> {
  const management = clientFor(live);
  const all = await everyPage((paging) => management.environment.getMany(paging));
  const releases = new Map(
    all.filter(({ sys }) => isRelease(sys.id)).map(({ sys }) => [sys.id, sys.createdAt]),
  );
  if (releases.size === 0) return;
  const recordOf = (id: string): ReturnType<typeof deploymentOf> =>
    releases.has(id) ? deploymentOf(clientFor(id), locale) : Promise.resolve(undefined);

  const needed = new Set<string | undefined>();
  for (const { environment } of (await management.environmentAlias.getMany({})).items) {
    needed.add(environment.sys.id).add((await recordOf(environment.sys.id))?.previous);
  }
  // When each release that live descends from was copied.
  const copiedAt = new Map<string, string | undefined>();
  for (let id = live; ;) {
    const previous = (await recordOf(id))?.previous;
    if (!previous || copiedAt.has(previous)) break;
    copiedAt.set(previous, releases.get(id));
    id = previous;
  }

  for (const environmentId of [...releases.keys()].filter((id) => !needed.has(id))) {
    const { newest, digest } = summaryOf(await versionsOf(clientFor(environmentId)));
    const isCarriedOn = Date.parse(newest) <= Date.parse(copiedAt.get(environmentId) ?? '');
    if (isCarriedOn || digest === (await recordOf(environmentId))?.digest) {
      await management.environment.delete({ environmentId });
      report?.(`Deleted the old ${environmentId}.`);
    } else {
      report?.(`Kept ${environmentId}, which may have edits that ${live} lacks.`);
    }
  }
}
