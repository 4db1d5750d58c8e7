import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en, field, sharedBackend } from './support';

const cms = sharedBackend(({ addType }) => addType('note', [field('edits', 'Integer')]));

/** Each step: its request, the states that allow it, and the state that it leaves. */
const steps = {
  save: ['PUT', '', ['draft', 'published'], undefined],
  publish: ['PUT', '/published', ['draft', 'published'], 'published'],
  unpublish: ['DELETE', '/published', ['published'], 'draft'],
  archive: ['PUT', '/archived', ['draft'], 'archived'],
  unarchive: ['DELETE', '/archived', ['archived'], 'draft'],
};

test('after any steps, versions add up and delivery shows the last publish', async () => {
  let runs = 0;
  const sequences = fc.array(fc.constantFrom(...Object.keys(steps)), {
    maxLength: 12,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(sequences, async (names) => {
      const id = `note${runs++}`;
      await cms.draft('note', id, { edits: en(0) });
      let [state, version, edits, live] = ['draft', 1, 0, null];
      for (const name of names) {
        const [method, path, allowedIn, next] = steps[name];
        const body = name === 'save' ? { fields: { edits: en(edits + 1) } } : undefined;
        const answer = await cms.raw(method, `/entries/${id}${path}`, body, {
          'x-contentful-version': version,
        });
        expect(answer.status).toBe(allowedIn.includes(state) ? 200 : 400);
        if (answer.status !== 200) continue;
        expect(answer.body.sys.version).toBe(++version);
        state = next ?? state;
        if (name === 'save') edits++;
        else live = state === 'published' ? { edits } : null;
      }
      expect((await cms.graphql(`{ note(id: "${id}") { edits } }`)).data.note).toEqual(live);
    }),
    { seed: 1, numRuns: 25 },
  );
});
