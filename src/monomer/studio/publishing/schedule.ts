import type { Studio } from '../context';
import type { Api } from '../data/api';
import { linkTo, statusOf, type Ref } from '../data/entities';
import { loadTree } from '../store/tree';

export interface ScheduledAction {
  sys: { id: string; status: string };
  action: 'publish' | 'unpublish';
  entity: { sys: { id: string } };
  scheduledFor: { datetime: string };
}

const path = '/scheduled_actions';

async function search(api: Api, query: Record<string, string>): Promise<ScheduledAction[]> {
  // Finished actions pile up, and would push the others off the first page.
  const open = { ...query, 'sys.status[in]': 'scheduled,failed' };
  return (await api<{ items: ScheduledAction[] }>(path, { query: open })).items;
}

/** What is waiting for an entry, and what failed for it or a child since that was last published. */
export async function scheduledFor(
  { api, store, space }: Studio,
  target: Ref,
): Promise<ScheduledAction[]> {
  // A schedule that has run has changed their state.
  const { items } = await loadTree(target, store, space, { refresh: true });
  const open = items.filter((item, index) => index === 0 || statusOf(item.entity) !== 'published');
  const lists = open.map(async ({ id, entity }) =>
    (await search(api, { 'entity.sys.id': id })).filter(({ sys, scheduledFor: { datetime } }) =>
      sys.status === 'failed'
        ? !(Date.parse(datetime) < Date.parse(entity.sys.publishedAt ?? ''))
        : id === target.id,
    ),
  );
  return (await Promise.all(lists)).flat();
}

/** Schedules all of them, in order, or none. */
export async function schedule(
  api: Api,
  refs: readonly Ref[],
  action: ScheduledAction['action'],
  time: Date,
): Promise<void> {
  const { timeZone: timezone } = Intl.DateTimeFormat().resolvedOptions();
  const made: ScheduledAction[] = [];
  try {
    for (const ref of refs) {
      const body = {
        entity: linkTo(ref),
        action,
        scheduledFor: { datetime: time.toISOString(), timezone },
      };
      made.push(await api<ScheduledAction>(path, { method: 'POST', body }));
    }
  } catch (error) {
    await Promise.allSettled(made.map((each) => cancelOne(api, each)));
    throw error;
  }
}

function cancelOne(api: Api, { sys }: ScheduledAction): Promise<unknown> {
  return api(`${path}/${sys.id}`, { method: 'DELETE' });
}

/** Cancels an action, and those of the entry's children that were scheduled with it. */
export async function cancelScheduled(
  { api }: Studio,
  own: ScheduledAction,
  children: readonly Ref[],
): Promise<void> {
  for (const { id } of children) {
    const together = (await search(api, { 'entity.sys.id': id })).filter(
      ({ sys, action, scheduledFor: { datetime } }) =>
        sys.status === 'scheduled' &&
        action === own.action &&
        datetime === own.scheduledFor.datetime,
    );
    for (const each of together) await cancelOne(api, each);
  }
  await cancelOne(api, own);
}

export function isFuture(time: string): boolean {
  return Date.parse(time) > Date.now();
}
