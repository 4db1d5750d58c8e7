// Random runs of edits, publishes, releases, merges and reverts, against a plain record of them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addNoteModel, releasing } from './release-support';
import { en, link, sharedBackend } from './support';

const shared = sharedBackend(addNoteModel);
const entry = fc.nat(1);
const release = fc.nat(1);
const field = fc.constantFrom('title', 'text', 'parts');
const step = fc.oneof(
  fc.record({ does: fc.constant('type'), entry, field }),
  fc.record({ does: fc.constant('fix'), entry, field }),
  { weight: 3, arbitrary: fc.record({ does: fc.constant('prepare'), entry, field, release }) },
  {
    weight: 2,
    arbitrary: fc.record({
      does: fc.constant('send'),
      release,
      keep: fc.constantFrom('release', 'live'),
      reverts: fc.boolean(),
    }),
  },
);

let serial = 0;
const idsIn = (fields) => (fields.parts?.['en-US'] ?? []).map(({ sys }) => sys.id);

test('no edit is lost, and a revert restores what visitors saw', async () => {
  const cms = releasing(shared);
  const draftOf = async (entryId) => (await cms.management.entry.get({ entryId })).fields;

  async function run(steps) {
    const ids = [`a${++serial}`, `b${serial}`];
    for (const id of ids) await cms.note(id, 'Start', { text: en('Start'), parts: en([]) });
    const open = [0, 1].map(() => ({ id: '', edits: new Map() }));
    const seen = async () => {
      const live = await cms.live();
      return Object.fromEntries(ids.map((id) => [id, live[id]]));
    };
    /** A value that no other edit has, or the list with one more item. */
    async function valueFor(name, fields) {
      if (name !== 'parts') return `Edit ${++serial}`;
      const { sys } = await cms.draft('note', `part${++serial}`);
      return [...fields.parts['en-US'], link(sys.id)];
    }

    async function send({ release: index, keep, reverts }) {
      const { id, edits } = open[index];
      if (!id) return;
      open[index] = { id: '', edits: new Map() };
      const before = await seen();
      const drafts = Object.fromEntries(
        await Promise.all(ids.map(async (each) => [each, await draftOf(each)])),
      );
      const expected = structuredClone(before);
      const conflicts = (await cms.changes(id)).flatMap(({ entity, conflicts: all }) =>
        all.map((place) => [entity.sys.id, place]),
      );
      if (conflicts.length > 0) {
        expect((await cms.send(id)).sys.status).toBe('failed');
        expect(await seen()).toEqual(before);
      }
      const contested = [];
      for (const { entryId, name, from, value } of edits.values()) {
        const isContested = name !== 'parts' && before[entryId][name]['en-US'] !== from;
        if (isContested) contested.push([entryId, { field: name, locale: 'en-US' }]);
        if (name !== 'parts' && !(isContested && keep === 'live'))
          expected[entryId][name] = en(value);
      }
      expect(conflicts).toEqual(expect.arrayContaining(contested));
      expect(conflicts).toHaveLength(contested.length);
      for (const [entryId, place] of conflicts) await cms.resolve(id, entryId, keep, place);
      expect((await cms.send(id)).sys.status).toBe('succeeded');

      const after = await seen();
      for (const each of ids) {
        const added = edits.get(`${each} parts`)?.added ?? [];
        const draft = await draftOf(each);
        expect(idsIn(after[each]).sort()).toEqual([...idsIn(before[each]), ...added].sort());
        expect(idsIn(draft).sort()).toEqual([...idsIn(drafts[each]), ...added].sort());
        for (const name of ['title', 'text']) {
          expect(after[each][name]).toEqual(expected[each][name]);
          const wasTyped = drafts[each][name]['en-US'] !== before[each][name]['en-US'];
          expect(draft[name]).toEqual((wasTyped ? drafts : after)[each][name]);
        }
      }
      if (!reverts) return;
      expect((await cms.send(await cms.revert(id))).sys.status).toBe('succeeded');
      expect(await seen()).toEqual(before);
    }

    for (const { does, field: name, ...choice } of steps) {
      const entryId = ids[choice.entry];
      if (does === 'send') await send(choice as never);
      else if (does === 'prepare') {
        const held = open[choice.release];
        held.id ||= await cms.open();
        const { fields } = await cms.management.entry.get({ releaseId: held.id, entryId });
        const value = await valueFor(name, fields);
        const key = `${entryId} ${name}`;
        const { from = fields[name]['en-US'], added = [] } = held.edits.get(key) ?? {};
        if (name === 'parts') added.push((value.at(-1) as ReturnType<typeof link>).sys.id);
        held.edits.set(key, { entryId, name, from, value, added });
        await cms.editIn(held.id, entryId, { [name]: en(value) });
      } else {
        const edited = await cms.edit(entryId, {
          [name]: en(await valueFor(name, await draftOf(entryId))),
        });
        if (does === 'fix') await cms.publish(edited);
      }
    }
    for (const index of [0, 1]) await send({ release: index, keep: 'release', reverts: true });
  }

  const numRuns = process.env.FULL_TESTS ? 200 : 10;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 16, size: 'max' }), run),
    { seed: 16, numRuns },
  );
}, 600_000);
