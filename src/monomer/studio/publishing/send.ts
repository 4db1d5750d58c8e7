// Publishes a reviewed plan, all of it or nothing.
import { releaseLimits, type ActionRun, type Release } from '../../shared/releases';
import type { Studio } from '../context';
import { ApiError, type Api } from '../data/api';
import { failuresOf, hasVersionMismatch } from './failures';
import { allLocales } from './locales';
import type { Plan } from './plan';
import { createRelease, deleteRelease, reviewedLink, unarchived } from './plan-release';
import type { Problem } from './problems';
import { endOf } from './scheduling';
import type { Step } from './steps';

const polling = { firstMilliseconds: 200, longestMilliseconds: 2000, totalMilliseconds: 300_000 };
const attempts = 3;

function isPassing(error: unknown): boolean {
  return error instanceof ApiError && error.isPassing;
}

/** A hosted space replies before it has finished. */
async function finished(api: Api, folder: string, started: ActionRun): Promise<ActionRun> {
  const deadline = Date.now() + polling.totalMilliseconds;
  let run = started;
  for (
    let wait = polling.firstMilliseconds;
    !['succeeded', 'failed'].includes(run.sys.status);
    wait *= 2
  ) {
    if (Date.now() > deadline) throw new ApiError(0);
    await new Promise((resolve) =>
      setTimeout(resolve, Math.min(wait, polling.longestMilliseconds)),
    );
    run = await api<ActionRun>(`${folder}/actions/${run.sys.id}`).catch((error: unknown) => {
      if (isPassing(error)) return started;
      throw error;
    });
  }
  return run;
}

function startBulk(steps: readonly Step[], { api, space }: Studio): Promise<ActionRun> {
  if (steps.every(({ locales }) => !locales)) {
    const entities = { sys: { type: 'Array' }, items: steps.map(({ item }) => reviewedLink(item)) };
    return api('/bulk_actions/publish', { method: 'POST', body: { entities } });
  }
  const entities = steps.map(({ item, locales = allLocales(space) }) => ({
    entity: reviewedLink(item),
    add: { fields: { '*': locales } },
  }));
  return api('/bulk_actions', { method: 'POST', body: { action: 'publish', entities } });
}

/** Whether a request whose reply was lost arrived after all. */
async function areOut(steps: readonly Step[], { store }: Studio): Promise<boolean> {
  const items = steps.map(({ item }) => item);
  await store.load(items, { refresh: true });
  return items.every(
    (item) => store.get(item)?.entity.sys.publishedVersion === item.entity.sys.version,
  );
}

/** Nothing, if it succeeded. It names versions, so sending it again cannot publish twice. */
export async function runBulk(
  steps: readonly Step[],
  studio: Studio,
  attempt = 1,
): Promise<ActionRun | undefined> {
  let started: ActionRun;
  try {
    started = await startBulk(steps, studio);
  } catch (error) {
    if (await areOut(steps, studio).catch(() => false)) return undefined;
    if (!isPassing(error) || attempt === attempts) throw error;
    return runBulk(steps, studio, attempt + 1);
  }
  const run = await finished(studio.api, '/bulk_actions', started);
  return run.sys.status === 'succeeded' || (await areOut(steps, studio)) ? undefined : run;
}

/** Nothing, if it succeeded. Otherwise the release is deleted. */
export async function publishRelease(
  api: Api,
  { sys: { id, version } }: Release,
): Promise<ActionRun | undefined> {
  let isOut = false;
  try {
    const started = await api<ActionRun>(`/releases/${id}/published`, { method: 'PUT', version });
    const run = await finished(api, `/releases/${id}`, started);
    isOut = run.sys.status === 'succeeded';
    return isOut ? undefined : run;
  } finally {
    if (!isOut) await Promise.allSettled([deleteRelease(api, id)]);
  }
}

async function runRelease(plan: Plan, studio: Studio): Promise<ActionRun | undefined> {
  // Marked like a schedule, it stays out of the editors' list of releases.
  return publishRelease(studio.api, await createRelease(plan, studio, { schedules: plan.root.id }));
}

function problemsOfRun({ error }: ActionRun, { steps }: Plan, { space }: Studio): Problem[] {
  if (hasVersionMismatch(error)) throw new ApiError(409, error);
  const problems = failuresOf(
    error,
    steps.map(({ item }) => item),
    space,
  );
  if (problems.length === 0) throw new ApiError(422, error);
  return problems;
}

/**
 * Gives what the CMS refused, or nothing once all is live and the schedules that it supersedes have
 * ended. It throws a 409 if something has changed since the review.
 */
export async function publishPlan(plan: Plan, studio: Studio): Promise<Problem[]> {
  const { steps } = plan;
  const settle = await endOf(plan.superseded, studio);
  const needsRelease =
    steps.length > releaseLimits.bulkItems || steps.some(({ isPartial }) => isPartial);
  const failed = needsRelease
    ? await runRelease(plan, studio)
    : await runBulk(await unarchived(steps, studio), studio);
  if (failed) return problemsOfRun(failed, plan, studio);
  await settle();
  // It is live, whether or not its new status can be read just now.
  await Promise.allSettled([
    studio.store.load(
      steps.map(({ item }) => item),
      { refresh: true },
    ),
  ]);
  return [];
}
