// What would stop a step's writes, or leave a link that leads nowhere, found before any is sent.
import { stateOf, type StoredEntry } from '../../engine/stored-entries';
import { contentLimits } from '../../shared/content-limits';
import type { ContentType } from '../../shared/content-type';
import { publishProblems, type FieldValue } from '../../shared/values/publish-rules';
import type { FieldValues, Pattern, Problem } from '../../shared/values/rules';
import { linkCountProblems, valueProblems } from '../../shared/values/shape';
import { linkedEntries } from './entry-links';
import { publishes, type EntryWrite } from './entry-writes';
import type { Rehearsal } from './rehearsal';

function matches({ pattern, flags }: Pattern, text: string): boolean {
  return new RegExp(pattern, flags ?? '').test(text);
}

function saveProblems(write: EntryWrite, fields: FieldValues, type: ContentType): Problem[] {
  const most = contentLimits.managementRequestBytes;
  const isTooLarge = Buffer.byteLength(JSON.stringify({ fields })) > most;
  return [
    ...Object.entries(write.fields).flatMap(([id, values]) => {
      const field = type.fields.find((each) => each.id === id);
      if (!field)
        return {
          name: 'unknown',
          path: ['fields', id],
          details: `${type.sys.id} has no such field.`,
        };
      return Object.entries(values).flatMap(([locale, value]) =>
        valueProblems(field, value, ['fields', id, locale]),
      );
    }),
    ...linkCountProblems({ fields }, type),
    ...(isTooLarge
      ? [{ name: 'size', path: ['fields'], details: `An entry may have ${most} bytes.` }]
      : []),
  ];
}

/** The CMS gives a new entry its type's default values. */
function withDefaults(fields: FieldValues, type: ContentType): FieldValues {
  return Object.fromEntries(
    type.fields.map(({ id, defaultValue }) => [id, { ...defaultValue, ...fields[id] }]),
  );
}

/** Finds who else has a value, among these live versions. */
function holders(
  live: readonly StoredEntry[],
): (entry: StoredEntry, value: FieldValue) => string | undefined {
  const slots = new Map<string, Map<unknown, string[]>>();
  return ({ sys }, { field, locale, value }) => {
    const type = sys.contentType.sys.id;
    const key = `${type} ${field.id} ${locale}`;
    let slot = slots.get(key);
    if (!slot) {
      slots.set(key, (slot = new Map<unknown, string[]>()));
      for (const other of live.filter((each) => each.sys.contentType.sys.id === type)) {
        const held = other.fields[field.id]?.[locale];
        if (held !== undefined)
          slot.set(held, [...(slot.get(held) ?? []).slice(0, 2), other.sys.id]);
      }
    }
    return slot.get(value)?.find((id) => id !== sys.id);
  };
}

function* deadLinks(removed: ReadonlySet<string>, space: Rehearsal): Iterable<string> {
  for (const entry of removed.size > 0 ? space.entries.values() : []) {
    const lost = (version?: StoredEntry): string =>
      linkedEntries(version?.fields ?? {}, space.typeOf(entry))
        .filter((id) => removed.has(id))
        .join(', ');
    const { id } = entry.sys;
    const [inDraft, inLive] = [lost(entry), lost(space.liveOf(id))];
    if (inDraft) {
      const advice =
        stateOf(entry) === 'archived'
          ? 'It is archived: unarchive or delete it.'
          : 'Set updateReferences, or take the link out.';
      yield `${id}: It links to ${inDraft}, which would be deleted. ${advice}`;
    } else if (inLive) {
      yield `${id}: Its live version would still link to ${inLive}, which would be deleted. Publish or unpublish it first, and let the migration publish.`;
    }
  }
}

/** Takes the writes into the rehearsal, and gives a line for each thing that is wrong. */
export async function rehearseWrites(
  writes: readonly EntryWrite[],
  space: Rehearsal,
): Promise<string[]> {
  const before = space.liveEntries();
  for (const write of writes) space.write(write);
  // Writes go side by side, so a value that another entry is giving up is not yet free.
  const holderOf = holders([...new Set([...before, ...space.liveEntries()])]);

  const lines: string[] = [];
  for (const write of writes) {
    const entry = space.entries.get(write.id);
    if (!entry) continue;
    const type = space.typeOf(entry);
    if (!type) {
      lines.push(`${write.id}: There is no content type ${write.type}.`);
      continue;
    }
    const fields = write.state === 'new' ? withDefaults(entry.fields, type) : entry.fields;
    const problems = saveProblems(write, fields, type);
    if (problems.length === 0 && publishes(write)) {
      problems.push(
        ...(await publishProblems(fields, type, {
          locales: space.locales,
          defaultLocale: space.locales[0]?.code ?? '',
          matches,
          find: (linkType) =>
            linkType === 'Entry' ? Promise.resolve(space.entries) : space.assets(),
          holderOf: (value) => Promise.resolve(holderOf(entry, value)),
        })),
      );
    }
    lines.push(
      ...problems.map(({ path, details }) => `${write.id}: ${path.join('.')}: ${details}`),
    );
  }
  const removed = new Set(writes.filter(({ removes }) => removes).map(({ id }) => id));
  return [...lines, ...deadLinks(removed, space)];
}
