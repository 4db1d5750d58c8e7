// Where SQLite and PostgreSQL differ by nature, and the backend must not.
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { addUser, findUser } from '../../src/monomer/backend/identity/users';
import { en, field, link, linkTo, sharedBackend } from './support';

const titles = ['Zinc', '_base', 'acid', 'a b', 'ab', 'Água', '10', '9', 'ｚ', '🧪'];
const odd = { nul: 'x\0y', lone: 'x\ud800z', slash: 'x\\%_!' };

const cms = sharedBackend(async ({ addType, draft }) => {
  await addType('word', [field('title', 'Symbol')]);
  await addType('note', [
    field('title', 'Symbol'),
    field('count', 'Integer'),
    field('tags', 'Array', { items: { type: 'Symbol' } }),
    field('next', 'Link', linkTo()),
  ]);
  for (const [at, title] of titles.entries()) await draft('word', `w${at}`, { title: en(title) });
  for (const [id, title] of Object.entries(odd)) await draft('note', id, { title: en(title) });
  await draft('note', 'big', { count: en(Number.MAX_SAFE_INTEGER), tags: en(['z', 'b']) });
  await draft('note', 'Small', { count: en(-1), tags: en(['c']) });
});

async function found(query, type = 'note') {
  const search = new URLSearchParams({ content_type: type, order: 'sys.id', ...query });
  const { body } = await cms.raw('GET', `/entries?${search}`);
  expect(body.total, body.message).toBeTypeOf('number');
  return body.items;
}

const ids = async (query) => (await found(query)).map(({ sys }) => sys.id);

test('text is ordered by code point, a list by its least item, and no value comes last', async () => {
  const words = await found({ order: 'fields.title' }, 'word');
  expect(words.map(({ fields }) => fields.title['en-US'])).toEqual(
    titles.toSorted((one, other) => Buffer.compare(Buffer.from(one), Buffer.from(other))),
  );
  expect(await ids({ order: '-fields.count' })).toEqual(['big', 'Small', 'lone', 'nul', 'slash']);
  expect((await ids({ order: 'fields.tags' })).slice(0, 2)).toEqual(['big', 'Small']);
});

test('a match ignores case and accents, and takes wildcards as text', async () => {
  expect(await found({ 'fields.title[match]': 'AGUA' }, 'word')).toHaveLength(1);
  expect(await found({ 'fields.title': 'ACID' }, 'word')).toEqual([]);
  expect(await ids({ 'sys.id[match]': 'SMA' })).toEqual(['Small']);
  for (const text of ['\\', '%', '_!']) {
    expect(await ids({ 'fields.title[match]': text })).toEqual(['slash']);
  }
});

test('a NUL and a lone surrogate are kept in content, and found', async () => {
  for (const [id, title] of Object.entries(odd)) {
    for (const filter of [{ 'fields.title': title }, { 'fields.title[in]': `${title},none` }]) {
      expect(await found(filter)).toMatchObject([{ sys: { id }, fields: { title: en(title) } }]);
    }
  }
  expect((await cms.raw('GET', '/entries/a%00b')).status).toBe(404);
});

test('elsewhere they become U+FFFD, and a text of any length is stored', async () => {
  const long = randomBytes(6000).toString('hex');
  const user = { email: 'a@test.example', name: 'A\0b C\ud800', company: long, password: 'p' };
  const stored = await withStore(cms, async (database) => {
    await addUser(database, { ...user, role: 'customer' });
    return findUser(database.reader, user.email);
  });
  expect(stored).toMatchObject({ first_name: 'A\uFFFDb', last_name: 'C\uFFFD', company: long });
  const body = { fields: { next: en(link(long)) } };
  const saved = await cms.raw('PUT', '/entries/far', body, { 'x-contentful-content-type': 'note' });
  expect(saved.status).toBe(201);
  await cms.raw('DELETE', '/entries/far');
});

test('whole numbers are exact, and compare with any number', async () => {
  const largest = Number.MAX_SAFE_INTEGER;
  expect(await ids({ 'fields.count': largest })).toEqual(['big']);
  expect(await ids({ 'fields.count': largest - 1 })).toEqual([]);
  expect(await ids({ 'fields.count[in]': `-1,${largest},0.5` })).toEqual(['Small', 'big']);
  expect(await ids({ 'sys.version[lt]': '1.5' })).toHaveLength(5);
  expect(await ids({ 'sys.version[in]': '1.5,1e30' })).toEqual([]);
  expect(await ids({ 'sys.version[gt]': '1e30' })).toEqual([]);
});
