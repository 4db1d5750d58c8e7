// What a move or a derivation writes, with each entry's state kept and every link accounted for.
import { stateOf, type StoredEntry } from '../../engine/stored-entries';
import { linkedEntries, relinked } from './entry-links';
import { guardOf, publishes, type EntryWrite } from './entry-writes';
import type { Making } from './makings';
import type { Rehearsal } from './rehearsal';

export interface Made {
  writes: EntryWrite[];
  /** The entries whose unpublished work goes live in a new one. */
  exposed: string[];
  problems: string[];
}

/** An id that cannot be one also garbles the planner's requests, so this is asked first. */
export function keyProblems({ keys }: Making): string[] {
  return [...keys]
    .filter(([, key]) => typeof key !== 'string' || !/^(?!\.+$)[\w.-]{1,64}$/.test(key))
    .map(
      ([id, key]) =>
        `${id}: identityKey gives ${JSON.stringify(key)}. An id has 1 to 64 letters, digits or "_.-".`,
    );
}

function referrerWrites(
  { shouldPublish }: Making,
  moves: Map<string, string>,
  leaving: Set<string>,
  space: Rehearsal,
): EntryWrite[] {
  return [...space.entries.values()].flatMap((entry): EntryWrite | [] => {
    const { id, version } = entry.sys;
    const [type, state] = [entry.sys.contentType.sys.id, stateOf(entry)];
    const fields = relinked(entry.fields, space.typeOf(entry), moves);
    if (Object.keys(fields).length === 0 || state === 'archived' || leaving.has(id)) return [];
    const publish = shouldPublish === true ? 'always' : shouldPublish === false ? 'never' : 'keep';
    const guard = guardOf(entry, { from: [], fields });
    return { id, type, state, version, fields, from: [], guard, publish, removes: false };
  });
}

/** `moves` gains this making's. `planned` are the planner's writes, in which every new id is new. */
export function madeWrites(
  making: Making,
  planned: EntryWrite[],
  moves: Map<string, string>,
  space: Rehearsal,
): Made {
  const { isMove, shouldPublish, updatesReferences } = making;
  const made: Made = { writes: [], exposed: [], problems: [] };
  const origins = new Map<string, StoredEntry>();
  for (const [id, key] of making.keys) {
    const origin = space.entries.get(id);
    // The planner makes an entry from the first that gives its key.
    if (origin && !origins.has(String(key))) origins.set(String(key), origin);
    if (updatesReferences) moves.set(id, String(key));
  }
  const leaving = new Set(planned.filter(({ removes }) => removes).map(({ id }) => id));

  for (const write of planned) {
    const [origin, found] = [origins.get(write.id), space.entries.get(write.id)];
    if (write.removes) {
      // An edit to any field during the run would be lost with the entry.
      const from = (found && space.typeOf(found)?.fields.map(({ id }) => id)) ?? [];
      made.writes.push({ ...write, from, guard: guardOf(found, { from, fields: write.fields }) });
    } else if (!origin || making.keys.has(write.id)) {
      made.writes.push(write);
    } else if (!found) {
      const state = stateOf(origin);
      const isLive = shouldPublish === true || (shouldPublish !== false && state === 'published');
      if (isMove && isLive && state !== 'published') made.exposed.push(origin.sys.id);
      const isReplaced = updatesReferences || leaving.has(origin.sys.id);
      if (isReplaced && state === 'changed' && typeof shouldPublish !== 'boolean') {
        made.problems.push(
          `${origin.sys.id}: It has unpublished edits, so its live version cannot be moved. Publish or unpublish it.`,
        );
      }
      const fields = {
        ...write.fields,
        ...relinked(write.fields, space.model.contentTypes.get(write.type), moves),
      };
      const guard = guardOf(undefined, { ...write, fields });
      made.writes.push({ ...write, fields, guard, publish: isLive ? 'always' : 'never' });
    }
  }
  const byId = new Map(planned.map((write) => [write.id, write]));
  for (const [key, { sys }] of origins) {
    const [found, own] = [space.entries.get(key), byId.get(sys.id)];
    if (!found) continue;
    const isShared =
      !isMove && found.sys.contentType.sys.id === making.type && stateOf(found) !== 'archived';
    if (!isShared) {
      made.problems.push(
        `${sys.id}: identityKey gives "${key}", which is the id of another entry.`,
      );
    } else if (own && publishes(own) && !space.liveOf(key)) {
      made.problems.push(
        `${sys.id}: It would go live with a link to ${key}, which is not published.`,
      );
    }
  }
  if (updatesReferences) made.writes.push(...referrerWrites(making, moves, leaving, space));
  return made;
}

/** New entries come before the links to them, and old ones go after. Each list is a step. */
export function inOrder(writes: readonly EntryWrite[], space: Rehearsal): EntryWrite[][] {
  const created = writes.filter(({ state }) => state === 'new');
  const ids = new Set(created.map(({ id }) => id));
  // A publish needs its targets to exist, so entries that link to each other are saved first.
  const linking = created.filter(
    (write) =>
      publishes(write) &&
      linkedEntries(write.fields, space.model.contentTypes.get(write.type)).some((id) =>
        ids.has(id),
      ),
  );
  const waits = new Set(linking);
  return [
    created.map((write) => (waits.has(write) ? { ...write, publish: 'never' as const } : write)),
    linking,
    writes.filter(({ state, removes }) => state !== 'new' && !removes),
    writes.filter(({ removes }) => removes),
  ].filter((some) => some.length > 0);
}
