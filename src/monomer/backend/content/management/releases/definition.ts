// Making a release, and changing its title or its list.
import { z } from 'zod';
import { ownCopiesForm, releaseLimits, type ReleaseItem } from '../../../../shared/releases';
import { ApiError, parseBody } from '../../errors';
import { outLocales, withLanguages } from '../../languages';
import { refuseIfClosed, revise } from '../../releases/copies';
import {
  asCopy,
  dropCopies,
  hasCopies,
  itemOf,
  keep,
  linkTo,
  readStage,
  stageOf,
  refOfItem,
} from '../../releases/stages';
import { idSchema, link, type Resource, type StoredRelease } from '../../resources';
import type { Scope } from '../../service';
import { notArchived } from '../../store/conditions';
import {
  checkVersion,
  checkVersionIfSent,
  createdSys,
  refuseIfArchived,
  unpublishedSys,
} from '../../versions';
import { entityLink, refuseRepeats } from '../bulk-actions';
import type { Call } from '../route';

const listedItem = z.object({
  entity: entityLink,
  action: z.enum(['publish', 'unpublish']).default('publish'),
  /** Only these languages are published, or taken back. */
  locales: z.array(z.string()).min(1).max(500).optional(),
});

type Listed = z.infer<typeof listedItem>;

const releaseSchema = z.object({
  sys: z.object({ schemaVersion: z.enum(['Release.v1', ownCopiesForm]).optional() }).optional(),
  title: z.string().trim().min(1).max(releaseLimits.titleLength),
  entities: z.object({
    items: z
      .array(
        z.union([
          listedItem,
          entityLink.transform((entity): Listed => ({ entity, action: 'publish' })),
        ]),
      )
      .max(releaseLimits.items, `A release may have ${releaseLimits.items} items.`),
  }),
  metadata: z
    .looseObject({ schedules: idSchema.optional(), reverts: idSchema.optional() })
    .optional(),
});

/** As the protocol has it. */
export function presented({ items, parts, ...release }: StoredRelease): Resource {
  const listed = hasCopies({ items, ...release }) ? items : items.map(({ entity }) => entity);
  return { ...release, entities: { sys: { type: 'Array' }, items: listed } };
}

/** An item to publish is copied from its draft, and one to unpublish from what is live. */
async function takeCopy(
  scope: Scope,
  release: StoredRelease,
  listed: Listed,
): Promise<ReleaseItem> {
  const { records, model } = scope;
  const ref = refOfItem(listed);
  const { action, locales } = listed;
  const draft = await records.get(ref.kind, ref.id);
  checkVersionIfSent(draft, listed.entity.sys.version);
  if (!hasCopies(release)) return { entity: linkTo(ref), action: 'publish' };
  refuseIfArchived(draft, 'added to a release');

  const live = await records.find(ref.kind, ref.id, 'published');
  const from = live ?? draft;
  const choice =
    action === 'publish' ? { add: locales ?? outLocales(model, live) } : { remove: locales };
  const isTakenDown = action === 'unpublish' && !(locales && live);
  const copy = isTakenDown
    ? { ...from, sys: unpublishedSys(from.sys) }
    : withLanguages(model, draft, live, choice);
  await keep(scope, { ...ref, release, role: 'copy' }, asCopy(release, copy));
  await keep(scope, { ...ref, release, role: 'base' }, from);
  await keep(scope, { ...ref, release, role: 'taken' }, action === 'publish' ? draft : undefined);
  return { entity: linkTo(ref), action: isTakenDown ? 'unpublish' : 'publish' };
}

async function withItems(
  scope: Scope,
  release: StoredRelease,
  listed: Listed[],
): Promise<ReleaseItem[]> {
  refuseRepeats(listed);
  for (const ref of release.items.map(refOfItem)) {
    if (!itemOf({ items: listed }, ref)) await dropCopies(scope, release, ref);
  }
  const items: ReleaseItem[] = [];
  for (const each of listed) {
    const held = itemOf(release, refOfItem(each));
    // A copy that is there may have been edited, so only a link with a version takes it anew.
    const stays = held && each.entity.sys.version === undefined && !each.locales;
    items.push(stays ? { ...held, action: each.action } : await takeCopy(scope, release, each));
  }
  return items;
}

/** Whoever wrote a draft that was taken in has a hand in the release, and cannot approve it alone. */
async function withAuthors(scope: Scope, release: StoredRelease): Promise<StoredRelease> {
  const refs = release.items.map(refOfItem);
  const takenOf = await readStage(scope, refs, stageOf(release, 'taken'));
  const all = [release, ...refs.map(takenOf)].flatMap((each) => each?.sys.changedBy ?? []);
  const changedBy = [...new Map(all.map((editor) => [editor.id, editor])).values()];
  return { ...release, sys: { ...release.sys, changedBy } };
}

export async function newRelease(
  { records, editor }: Scope,
  id: string,
  {
    schemaVersion,
    ...named
  }: Pick<StoredRelease, 'title' | 'metadata'> & { schemaVersion?: string },
): Promise<StoredRelease> {
  if ((await records.count('Release', { where: notArchived })) >= releaseLimits.open) {
    throw new ApiError(
      'BadRequest',
      `An environment may have ${releaseLimits.open} open releases.`,
    );
  }
  const sys = {
    ...createdSys('Release', id),
    revision: 1,
    status: 'active' as const,
    ...(schemaVersion === ownCopiesForm && { schemaVersion }),
    ...(editor && { createdBy: link('User', editor.id), owner: editor, changedBy: [editor] }),
  };
  return { ...named, sys, items: [] };
}

export async function createRelease(scope: Scope, call: Call): Promise<Resource> {
  const { sys, entities, ...named } = parseBody(releaseSchema, call.body);
  const empty = await newRelease(scope, call.id, { ...named, ...sys });
  const items = await withItems(scope, empty, entities.items);
  const release = await withAuthors(scope, { ...empty, items });
  await scope.records.put('Release', release);
  return presented(release);
}

export async function updateRelease(scope: Scope, call: Call): Promise<Resource> {
  const current = await scope.records.get('Release', call.id);
  checkVersion(current, call.version);
  const { title, entities, metadata = current.metadata } = parseBody(releaseSchema, call.body);
  const named = { ...current, title, metadata };
  if (JSON.stringify(entities.items) !== JSON.stringify(current.items)) {
    await refuseIfClosed(scope, current);
    const items = await withItems(scope, current, entities.items);
    const { sys } = await withAuthors(scope, { ...current, items });
    return presented(await revise(scope, { ...named, sys }, items));
  }
  const renamed = { ...named, sys: { ...current.sys, version: current.sys.version + 1 } };
  await scope.records.put('Release', renamed);
  return presented(renamed);
}
