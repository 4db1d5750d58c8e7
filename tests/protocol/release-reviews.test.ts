import { expect, test } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { addUser } from '../../src/monomer/backend/identity/users';
import { reviewStateOf } from '../../src/monomer/shared/releases';
import { commentBody } from '../../src/monomer/studio/releases/comment-body';
import { noteBackend } from './release-support';
import { en, link } from './support';

async function team() {
  const cms = await noteBackend();
  const [ana, bo, cy] = await withStore(cms, async (database) => {
    for (const name of ['Ana', 'Bo', 'Cy']) {
      const email = `${name.toLowerCase()}@test.example`;
      await addUser(database, { email, password: 'Test-pass1', name, role: 'editor' });
    }
    const users = await database.reader.selectFrom('users').selectAll().orderBy('email').execute();
    return users.map(({ id, first_name: name }) => ({ id, name }));
  });
  const as = (editor, method, path, body?, headers = {}) =>
    cms.raw(method, path, body, {
      'x-monomer-editor': String(new URLSearchParams(editor)),
      ...headers,
    });
  await cms.note('a', 'Old');
  const launch = { sys: { schemaVersion: 'Release.v2' }, title: 'Launch', entities: { items: [] } };
  const { id } = (await as(ana, 'POST', '/releases', launch)).body.sys;
  const path = `/releases/${id}`;
  const sys = async () => (await cms.raw('GET', path)).body.sys;
  let seen = 0;
  return {
    cms,
    ana,
    bo,
    cy,
    as,
    id,
    path,
    state: async () => reviewStateOf(await sys()),
    says: async (editor, says, more = {}) =>
      as(editor, 'POST', `${path}/reviews`, { says, revision: (await sys()).revision, ...more }),
    async type(editor, title) {
      const { version } = (await cms.raw('GET', `${path}/entries/a`)).body.sys;
      await as(
        editor,
        'PUT',
        `${path}/entries/a`,
        { fields: { title: en(title) } },
        { 'x-contentful-version': version },
      );
    },
    /** The mail since the last look. */
    async mail() {
      const all = await withStore(cms, ({ reader }) =>
        reader.selectFrom('mail').selectAll().orderBy('key').execute(),
      );
      const fresh = all
        .slice(seen)
        .map(({ recipient, subject }) => `${recipient.split('@')[0]}: ${subject}`);
      seen = all.length;
      return fresh;
    },
  };
}

test('an approval is someone else’s, is mailed, and ends with the next change but not with a merge', async () => {
  const { cms, ana, bo, state, says, type, mail } = await team();
  await type(ana, 'New');
  expect((await says(ana, 'approves')).status).toBe(403);
  await says(ana, 'asks', { of: bo });
  expect((await says(bo, 'approves', { revision: 1 })).status).toBe(409);
  expect(await state()).toBe('asked');
  await says(bo, 'approves');
  expect(await mail()).toEqual([
    'bo: Ana asks you to review “Launch”',
    'ana: Bo approved “Launch”',
  ]);
  await cms.fix('a', { text: en('Fixed outside') });
  expect(await state()).toBe('approved');

  await type(bo, 'Newer');
  expect(await state()).toBe('none');
  await says(bo, 'approves');
  expect(await state()).toBe('none');
  await says(ana, 'approves');
  expect(await state()).toBe('approved');
});

test('the author of a draft cannot approve it because another put it in a release', async () => {
  const { cms, ana, bo, as, path, state, says } = await team();
  await as(
    bo,
    'PUT',
    '/entries/a',
    { fields: { title: en('By Bo') } },
    { 'x-contentful-version': 2 },
  );
  const listed = { title: 'Launch', entities: { items: [{ entity: link('a') }] } };
  await as(ana, 'PUT', path, listed, { 'x-contentful-version': 1 });
  await says(bo, 'approves');
  expect([await state(), (await cms.raw('GET', `${path}/changes`)).body.items.length]).toEqual([
    'none',
    1,
  ]);
});

test('a conflict, or a wish for changes, stops a schedule and tells its owner', async () => {
  const { cms, ana, bo, id, says, type, mail } = await team();
  const stopped = 'ana: “Launch” was stopped, and will not go out as scheduled';
  await type(ana, 'New');
  const action = await cms.schedule(id, Date.now() + 3_600_000);
  await says(bo, 'wantsChanges');
  expect((await cms.actionStatus(action)).sys.status).toBe('failed');
  expect(await mail()).toEqual(['ana: Bo asks for changes to “Launch”', stopped]);
  await cms.schedule(id, Date.now() + 3_600_000);
  await cms.fix('a', { title: en('Outside') });
  expect(await mail()).toEqual([stopped]);
});

test('a comment is mailed to those it mentions, to its thread and to the owner, each once', async () => {
  const { ana, bo, cy, as, path, mail } = await team();
  const comments = `${path}/entries/a/comments`;
  const first = await as(bo, 'POST', comments, {
    body: commentBody('Is it right, @Cy?\nNot @Anand.', [ana, cy]),
  });
  expect(await mail()).toEqual([
    'cy: Bo mentioned you in “Launch”',
    'ana: Bo commented on “Launch”',
  ]);
  await as(
    ana,
    'POST',
    comments,
    { body: 'Yes.' },
    { 'x-contentful-parent-id': first.body.sys.id },
  );
  expect(await mail()).toEqual(['bo: Ana commented on “Launch”']);
  const { items } = (await as(ana, 'GET', `${path}/comments`)).body;
  expect(items.map(({ body }) => body)).toEqual(['Is it right, @Cy?\nNot @Anand.', 'Yes.']);
});
