// The content as visitors will have it, once a release is out or a time has come.
import { notFound } from '../errors';
import type { Content, StoredRelease } from '../resources';
import type { Scope } from '../service';
import type { Choice } from '../store/overlay';
import { actionOf, waitingActions } from '../store/scheduled-actions';
import { isArchived } from '../versions';
import { hasCopies, readStage, refOfItem, stageOf } from './stages';
import { rebased } from './merging';

export interface Moment {
  release?: string;
  /** All that is scheduled until then is out. By default, the release's own time. */
  time?: number;
}

/** A release's copy is laid over its base. A draft simply takes the place of what was before. */
type Step = Choice & { release?: StoredRelease; time: number };

function stepsOf(release: StoredRelease, time: number, action = 'publish'): Step[] {
  if (isArchived(release)) return [];
  return release.items.map((item) => {
    const step = { ...refOfItem(item), time };
    if (action !== 'publish' || item.action !== 'publish') return step;
    return hasCopies(release)
      ? { ...step, stage: stageOf(release, 'copy'), release }
      : { ...step, stage: 'draft' };
  });
}

async function stepsUntil(scope: Scope, { release: id, time }: Moment): Promise<Step[]> {
  const waiting = await waitingActions(scope);
  const own = waiting.find((row) => row.entity_id === id && actionOf(row).action === 'publish');
  const due = waiting.filter((row) => row.scheduled_for <= (time ?? own?.scheduled_for ?? 0));
  const steps: Step[] = [];
  for (const row of due) {
    const { action, entity } = actionOf(row);
    const { linkType: kind, id: entityId } = entity.sys;
    if (kind === 'Release') {
      const release = await scope.records.find('Release', entityId);
      if (release) steps.push(...stepsOf(release, row.scheduled_for, action));
    } else {
      const stage = action === 'publish' ? 'draft' : undefined;
      steps.push({ kind, id: entityId, stage, time: row.scheduled_for });
    }
  }
  if (id === undefined || (own && due.includes(own))) return steps;
  const release = await scope.records.find('Release', id);
  if (!release) throw notFound(`The release "${id}"`);
  return [...steps, ...stepsOf(release, own?.scheduled_for ?? Date.now())];
}

/** What several releases, one after another, make of an item that they all change. */
async function afterAll(scope: Scope, steps: readonly Step[]): Promise<Content | undefined> {
  let result: Content | undefined;
  for (const { stage, release, ...ref } of steps) {
    const copy = stage && (await readStage(scope, [ref], stage))(ref);
    const base = release && (await readStage(scope, [ref], stageOf(release, 'base')))(ref);
    result = copy && release && result ? rebased(base, copy, result).copy : copy;
  }
  return result;
}

/** The scope whose drafts are the published content of that moment. */
export async function atMoment(scope: Scope, moment: Moment): Promise<Scope> {
  const byItem = new Map<string, Step[]>();
  for (const step of await stepsUntil(scope, moment)) {
    byItem.set(step.kind + step.id, [...(byItem.get(step.kind + step.id) ?? []), step]);
  }
  const combined = new Map<string, Content | undefined>();
  for (const [key, steps] of byItem) {
    if (steps.length > 1) combined.set(key, await afterAll(scope, steps));
  }
  const asItWillBe = (stored: Content): Content => {
    const key = stored.sys.type + stored.sys.id;
    const last = byItem.get(key)?.at(-1);
    if (!last) return stored;
    const { sys, ...content } = combined.get(key) ?? stored;
    const publishedAt = new Date(last.time).toISOString();
    const firstPublishedAt = sys.firstPublishedAt ?? publishedAt;
    return {
      ...content,
      sys: { ...sys, publishedAt, firstPublishedAt, publishedVersion: sys.version },
    };
  };
  const choices = [...byItem.values()].flatMap((steps) => steps.at(-1) ?? []);
  const adjust = (stored: Content[]): Content[] => stored.map(asItWillBe);
  return { ...scope, records: scope.records.through({ choices, adjust }) };
}
