// A migration as steps: what each sends, and how to tell a person about it.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { stateOf } from '../../engine/stored-entries';
import type { ContentType, Field } from '../../shared/content-type';
import { UserError } from '../../shared/user-error';
import { relinked } from './entry-links';
import {
  entryWrite,
  fieldsReadBy,
  publishes,
  valuesOf,
  writesOf,
  type EntryWrite,
} from './entry-writes';
import { heldProblems } from './held-entries';
import { inOrder, keyProblems, madeWrites } from './making-writes';
import { makingOf, watched } from './makings';
import type { MigrationFile } from './migration-files';
import { planMigration, type Batch } from './plan';
import type { Rehearsal } from './rehearsal';
import { rehearseWrites } from './write-checks';

const plannedRequest = z.object({
  method: z.string(),
  url: z.string(),
  headers: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  data: z.unknown().optional(),
});

export const step = z.object({
  lines: z.array(z.object({ text: z.string(), destroys: z.boolean().optional() })),
  /** Changes to the model. A step has these or `writes`. */
  requests: z.array(plannedRequest),
  writes: z.array(entryWrite),
  /** The fields that it removes, as `type.field`. */
  drops: z.array(z.string()),
});

export type Step = z.infer<typeof step>;
type Line = Step['lines'][number];

const renamings = z.object({
  fields: z.array(z.object({ id: z.string(), newId: z.string().optional() })),
});

function entryCount(count: number): string {
  return `${count} ${count === 1 ? 'entry' : 'entries'}`;
}

async function fieldLine(
  space: Rehearsal,
  type: string,
  before: Field,
  after: Field | undefined,
): Promise<Line | undefined> {
  const name = `${type}.${before.id}`;
  const keys = after && [...new Set([before, after].flatMap(Object.keys))];
  const isSame = (one: unknown, other: unknown): boolean =>
    isDeepStrictEqual(one || false, other || false);
  const changed = keys?.filter((key) => !isSame(before[key], after?.[key]));
  if (changed?.length === 0) return undefined;

  const entries = await space.entriesOf([type]);
  const holding = (least: number): string =>
    entryCount(
      entries.filter((entry) => Object.keys(valuesOf(entry, before.id)).length >= least).length,
    );
  if (!after) {
    const held = (await space.held()).filter(
      (each) => each.type === type && each.changed.has(before.id),
    );
    const places = [holding(1), ...new Set(held.map(({ release }) => release))].join(' and ');
    return { text: `Remove the field ${name}, with its value in ${places}.`, destroys: true };
  }
  if (after.id !== before.id) return { text: `Rename ${name} to ${after.id}, in ${holding(1)}.` };
  if (before.localized && !after.localized) {
    return {
      text: `Stop translating ${name}, which has translations in ${holding(2)}.`,
      destroys: true,
    };
  }
  return { text: `Change ${changed?.join(', ')} of ${name}, for ${entryCount(entries.length)}.` };
}

async function modelStep({ requests }: Batch, space: Rehearsal): Promise<Step> {
  const [, collection, id = ''] = requests[0]?.url.split('/') ?? [];
  const before: ContentType | undefined = space.model.contentTypes.get(id);
  for (const request of requests) await space.model.send(request);
  const after = space.model.contentTypes.get(id);
  const result: Step = { lines: [], requests, writes: [], drops: [] };

  if (collection === 'tags') {
    const removes = requests.some(({ method }) => method === 'DELETE');
    result.lines.push(
      removes ? { text: `Remove the tag ${id}.`, destroys: true } : { text: `Save the tag ${id}.` },
    );
  } else if (!before || !after) {
    const text = after
      ? `Create the type ${id}, with the fields ${after.fields.map((field) => field.id).join(', ')}.`
      : `Remove the type ${id}.`;
    result.lines.push({ text, destroys: !after });
  } else {
    const renamed = requests.flatMap(({ data }) => renamings.safeParse(data).data?.fields ?? []);
    const added = new Set(after.fields);
    for (const field of before.fields) {
      const nextId = renamed.find((each) => each.id === field.id && each.newId)?.newId ?? field.id;
      const next = after.fields.find((each) => each.id === nextId);
      const line = await fieldLine(space, id, field, next);
      if (line) result.lines.push(line);
      if (next) added.delete(next);
      else result.drops.push(`${id}.${field.id}`);
      if (next?.id !== field.id) await space.moveValues(id, field.id, next?.id);
    }
    result.lines.push(...[...added].map((field) => ({ text: `Add the field ${id}.${field.id}.` })));
    const isQuiet = result.lines.length === 0 && !requests[0]?.url.endsWith('/editor_interface');
    if (isQuiet) result.lines.push({ text: `Change the settings of ${id}.` });
  }
  return result;
}

function writeLines(type: string, writes: EntryWrite[]): Line[] {
  const where = (test: (write: EntryWrite) => boolean): EntryWrite[] => writes.filter(test);
  const ids = (some: EntryWrite[]): string => some.map(({ id }) => id).join(', ');
  const saved = where(({ removes, state }) => !removes && state !== 'new');
  const fields = [
    ...new Set(
      saved.flatMap((write) => [...Object.keys(write.fields), ...(write.tags ? ['tags'] : [])]),
    ),
  ];
  const states = (['published', 'changed', 'draft'] as const).map(
    (state) => `${saved.filter((write) => write.state === state).length} ${state}`,
  );
  const [created, removed] = [
    where(({ state }) => state === 'new'),
    where(({ removes }) => removes),
  ];
  const forced = saved.filter((write) => write.state !== 'published' && publishes(write));
  const waiting = saved.filter((write) => write.state !== 'draft' && !publishes(write));
  const lines: [EntryWrite[], Line][] = [
    [created, { text: `Create ${entryCount(created.length)} of ${type}.` }],
    [
      saved,
      {
        text: `Set ${fields.join(', ')} in ${entryCount(saved.length)} of ${type}: ${states.join(', ')}.`,
      },
    ],
    [
      waiting,
      { text: `Saved but not published, so the live version stays as it is: ${ids(waiting)}.` },
    ],
    [forced, { text: `Publish the unpublished work in ${ids(forced)}.`, destroys: true }],
    [removed, { text: `Delete ${entryCount(removed.length)} of ${type}.`, destroys: true }],
  ];
  return lines.filter(([some]) => some.length > 0).map(([, line]) => line);
}

interface Planning {
  name: string;
  space: Rehearsal;
  skip: readonly string[];
  moves: Map<string, string>;
}

const problemsShown = 50;

function refuseIfAny({ name }: Planning, problems: readonly string[]): void {
  if (problems.length === 0) return;
  const more =
    problems.length > problemsShown ? [`and ${problems.length - problemsShown} more`] : [];
  const list = [...problems.slice(0, problemsShown), ...more].map((line) => `\n  ${line}`).join('');
  throw new UserError(
    `Migration ${name} cannot be applied:${list}\nTo leave an entry as it is, add --skip and its id.`,
  );
}

async function entrySteps(batch: Batch, planning: Planning): Promise<Step[]> {
  const { space, skip, moves } = planning;
  const making = makingOf(batch);
  refuseIfAny(planning, making ? keyProblems(making) : []);
  // Any entry may hold a link, or have an id that is wanted.
  if (batch.requests.length > 0) await space.loadAll();
  const planned = writesOf(batch, space.entries, (fields, type) =>
    relinked(fields, space.model.contentTypes.get(type), moves),
  );
  const made = making && madeWrites(making, planned, moves, space);
  const writes = (made?.writes ?? planned).filter(({ id }) => !skip.includes(id));
  const subject = z
    .object({ contentTypeId: z.string() })
    .safeParse((batch.intent.intents?.[0] ?? batch.intent).toRaw().payload).data;
  const held = (await space.held()).filter(
    ({ id, releaseId }) => !skip.includes(id) && !skip.includes(releaseId),
  );
  refuseIfAny(planning, [
    ...(made?.problems ?? []),
    ...heldProblems(held, { type: subject?.contentTypeId, reads: fieldsReadBy(batch), writes }),
    ...(await rehearseWrites(writes, space)),
  ]);

  const types = [...new Set(writes.map(({ type }) => type))];
  const lines = types.flatMap((type) =>
    writeLines(
      type,
      writes.filter((write) => write.type === type),
    ),
  );
  if (made && made.exposed.length > 0) {
    lines.push({
      text: `Publish the unpublished work in ${made.exposed.join(', ')}.`,
      destroys: true,
    });
  }
  const archived = (await space.entriesOf(subject ? [subject.contentTypeId] : [])).filter(
    (entry) => stateOf(entry) === 'archived',
  );
  if (archived.length > 0)
    lines.push({
      text: `Skipped, because archived: ${archived.map(({ sys }) => sys.id).join(', ')}.`,
    });
  const [first = [], ...later] = inOrder(writes, space);
  return [first, ...later].map((some, at) => ({
    lines: at === 0 ? lines : [],
    requests: [],
    writes: some,
    drops: [],
  }));
}

/** Plans a migration, and leaves the rehearsal as the migration will leave the environment. */
export async function planSteps(
  migration: MigrationFile,
  space: Rehearsal,
  skip: readonly string[] = [],
): Promise<Step[]> {
  const planning = { name: migration.name, space, skip, moves: new Map<string, string>() };
  const steps: Step[] = [];
  for (const batch of await planMigration(
    { ...migration, run: watched(migration.run, skip) },
    space,
  )) {
    const isModel = batch.requests.some(({ url }) => !url.startsWith('/entries/'));
    steps.push(...(isModel ? [await modelStep(batch, space)] : await entrySteps(batch, planning)));
  }
  return steps;
}
