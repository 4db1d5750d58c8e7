import { writeFile } from 'node:fs/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importFrom } from '../../scripts/lib/import-file';
import { Model } from '../../src/monomer/backend/content/store/model';
import { withBases } from '../../src/monomer/backend/content/translation-bases';
import { outdatedBasis } from '../../src/monomer/shared/values/translation-bases';
import { runs } from '../fuzz/support';
import { addNoteModel, releasing } from './release-support';
import { exported, field, link, listener, settingsOf, sharedBackend } from './support';

const shared = sharedBackend(addNoteModel);
const title = (english, es) => ({ title: { 'en-US': english, es } });
const place = { field: 'title', locale: 'es' };
const basisIn = (entry, at = place) => outdatedBasis(entry, at, 'en-US')?.source;
const pathOf = (id, release?) => `${release ? `/releases/${release}` : ''}/entries/${id}`;
const read = async (id, release?) => (await shared.raw('GET', pathOf(id, release))).body;
const basis = async (id, release?) => basisIn(await read(id, release));

async function state(id, source, release?) {
  const { sys, fields } = await read(id, release);
  const body = { fields, translatedFrom: [{ ...place, source }] };
  return shared.raw('PUT', pathOf(id, release), body, { 'x-contentful-version': sys.version });
}

test('a changed source marks its translation, until either is put right', async () => {
  await shared.add('note', 'a', title('One', 'Uno'));
  expect((await read('a')).sys).not.toHaveProperty('translationBases');
  const after = async (english, es) => basisIn(await shared.edit('a', title(english, es)));

  expect(await after('Two', 'Uno')).toBe('One');
  expect(await after('Three', 'Uno')).toBe('One');
  expect(await after('Three', 'Tres')).toBeUndefined();
  expect(await after('Three', 'Uno')).toBe('One');
  expect(await after('One', 'Uno')).toBeUndefined();
  expect(await after('Four', 'Cuatro')).toBeUndefined();
  expect(await after('Five', 'Uno')).toBeUndefined();
});

test('"still right" leaves nothing to publish, is seen in releases, and can be taken back', async () => {
  const cms = releasing(shared);
  await cms.add('note', 'b', title('Colour', 'Color'));
  await cms.fix('b', title('Color', 'Color'));
  const release = await cms.open();
  expect(await basis('b', release)).toBe('Colour');

  const { sys } = (await state('b', 'Color')).body;
  expect(sys.version - sys.publishedVersion).toBe(1);
  expect([await basis('b'), await basis('b', release)]).toEqual([undefined, undefined]);
  await state('b', 'Colour');
  expect(await basis('b')).toBe('Colour');
  expect((await state('b', 7)).status).toBe(422);
});

test('marks follow a release out and back, and a merge makes those that it should', async () => {
  const cms = releasing(shared);
  for (const id of ['c', 'd', 'e']) await cms.add('note', id, title('Old', 'Viejo'));
  const release = await cms.open();
  await cms.editIn(release, 'c', title('New', 'Viejo'));
  await cms.editIn(release, 'd', title('New', 'Nuevo'));
  await cms.editIn(release, 'e', title('Old', 'Antiguo'));
  await cms.fix('e', title('Newer', 'Viejo'));
  const all = (within?) => Promise.all(['c', 'd', 'e'].map((id) => basis(id, within)));
  expect(await all(release)).toEqual(['Old', undefined, 'Old']);
  expect(await basis('c')).toBeUndefined();

  await cms.send(release);
  expect(await all()).toEqual(['Old', undefined, 'Old']);
  await cms.send(await cms.revert(release));
  expect(await all()).toEqual([undefined, undefined, 'Old']);
});

test('a draft that a release takes over goes back to being up to date', async () => {
  const cms = releasing(shared);
  await cms.add('note', 'f', title('Old', 'Viejo'));
  await cms.edit('f', title('New', 'Viejo'));
  await state('f', 'New');
  const release = await cms.open([{ entity: link('f'), action: 'publish' }]);
  await cms.raw('POST', `/releases/${release}/take_over`);
  expect([await basis('f'), await basis('f', release)]).toEqual([undefined, undefined]);
});

test('readers and webhooks never get an earlier source', async () => {
  const hook = await listener();
  await shared.management.webhook.create(
    {},
    { name: 'Hook', url: hook.url, topics: ['Entry.publish'] },
  );
  await shared.draft('note', 'g', title('Secret name', 'Nombre'));
  await shared.publish(await shared.edit('g', title('Public name', 'Nombre')));
  for (const token of [shared.tokens.delivery, shared.tokens.preview]) {
    for (const path of ['/entries?sys.id=g&locale=*', '/sync?initial=true']) {
      const headers = { authorization: `Bearer ${token}` };
      const text = JSON.stringify((await shared.raw('GET', path, undefined, headers)).body);
      expect(text).toContain('Public name');
      expect(text).not.toContain('Secret name');
    }
  }
  await expect.poll(() => JSON.stringify(hook.requests)).toContain('Public name');
  expect(JSON.stringify(hook.requests)).not.toContain('Secret name');
});

test('an export keeps marks, and an import that changes a source makes one', async () => {
  await shared.add('note', 'h', title('Old', 'Viejo'));
  await shared.draft('note', 'i', title('Old', 'Viejo'));
  await shared.edit('i', title('New', 'Viejo'));
  const { file, content } = await exported(shared);
  const entryOf = (id) => content.entries.find(({ sys }) => sys.id === id);
  expect(basisIn(entryOf('i'))).toBe('Old');

  entryOf('h').fields.title['en-US'] = 'Imported';
  await shared.management.entry.delete({ entryId: 'i' });
  await writeFile(file, JSON.stringify(content));
  await importFrom(file, settingsOf(shared));
  expect([await basis('h'), await basis('i')]).toEqual(['Old', 'Old']);
});

test('a mark follows a field to its new id', async () => {
  const { contentType } = shared.management;
  const type = await shared.addType('tip', [field('title', 'Symbol', { localized: true })]);
  await shared.draft('tip', 'j', title('Old', 'Viejo'));
  await shared.edit('j', title('New', 'Viejo'));
  const address = { contentTypeId: 'tip' };
  const fields = [{ ...type.fields[0], newId: 'name' }];
  await contentType.publish(address, await contentType.update(address, { ...type, fields }));
  expect(basisIn(await read('j'), { ...place, field: 'name' })).toBe('Old');
});

describe('any run of saves', () => {
  const type = { sys: { id: 'note' }, fields: [field('title', 'Symbol', { localized: true })] };
  const model = new Model([type], [{ code: 'en-US', default: true }, { code: 'es' }], []);
  const sys = { id: 'x', type: 'Entry', contentType: link('note', 'ContentType') };

  test('marks what was left behind, as the Studio foresees before each save', () => {
    const edit = fc.constantFrom('source', 'translation', 'both');
    const check = (edits: string[]) => {
      let entry = { sys, fields: title('s', 't') };
      let writtenFor = 's';
      for (const [index, kind] of edits.entries()) {
        const { 'en-US': source, es } = entry.fields.title;
        const next = kind === 'translation' ? source : `s${index}`;
        const fields = title(next, kind === 'source' ? es : `t${index}`);
        if (kind !== 'source') writtenFor = next;
        const foreseen = outdatedBasis(entry, place, 'en-US', fields)?.source;
        entry = withBases(model, entry, { ...entry, fields });
        const expected = writtenFor === next ? undefined : writtenFor;
        expect([foreseen, basisIn(entry)]).toEqual([expected, expected]);
        expect(entry.sys.translationBases?.length ?? 0).toBeLessThanOrEqual(4);
      }
    };
    fc.assert(fc.property(fc.array(edit, { maxLength: 12 }), check), runs(60));
  });
});
