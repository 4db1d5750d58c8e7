import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { startEmptyQuimora } from '../../../../tests/support/quimora';
import { createApi } from '../data/api';
import { statusOf, type Entity, type Page } from '../data/entities';
import { listQuery, ofTypes, readFilters, statuses } from './list-query';
import { suggestSlug } from './new-page';

const { backend, editor, close } = await startEmptyQuimora();
afterAll(close);

const api = createApi(`${backend.origin}/spaces/local`, (url) =>
  fetch(url, { headers: { authorization: `Bearer ${backend.tokens.management}` } }),
);

async function listed(address: string) {
  const query = listQuery(readFilters(new URLSearchParams(address)), ofTypes());
  return (await api<Page<Entity>>('/entries', { query })).items.map(statusOf);
}

test('each status filter lists exactly the entries that show its badge, and no migration', async () => {
  const { entry } = backend.management;
  await editor.unpublish(await editor.publish('card', { title: 'Withdrawn' }));
  await editor.change(await editor.publish('card', { title: 'Live' }), { title: 'Ação' });
  const edited = await editor.publish('card', { title: 'Edited' });
  await entry.update({ entryId: edited.sys.id }, edited);
  await entry.archive({ entryId: (await editor.draft('card', {})).sys.id });

  for (const status of statuses) expect(await listed(`status=${status}`)).toEqual([status]);
  expect((await listed('')).sort()).toEqual(['changed', 'draft', 'published']);
  expect(await listed('q=acao')).toEqual(['published']);
});

test.each(['page=-1', 'page=1e99', 'page=1.5', 'status=lost', `q=${'x'.repeat(5000)}`, 'q=%22%25'])(
  'a mangled address is still a valid query (%#)',
  async (address) => {
    await expect(listed(address)).resolves.toBeInstanceOf(Array);
  },
);

test('suggests a slug without accents or punctuation', () => {
  expect(suggestSlug('  Óleos & Ésteres: what’s new? ')).toBe('oleos-esteres-whats-new');
  const isClean = (title: string) => /^([^\s/?#%-]+(-[^\s/?#%-]+)*)?$/.test(suggestSlug(title));
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 300 }), isClean), { seed: 1 });
});
