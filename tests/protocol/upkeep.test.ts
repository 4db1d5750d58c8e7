import { expect, test } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { sweepFiles } from '../../src/monomer/backend/content/assets/stored-files';
import { ContentService } from '../../src/monomer/backend/content/service';
import { emptyExpiredTrash } from '../../src/monomer/backend/content/trash/keeping';
import { missingLimits } from '../../src/monomer/shared/missing-addresses';
import { signatureOf } from '../../src/monomer/shared/report-signature';
import { en, field, link, linkTo, paragraph, picture, richText, sharedBackend } from './support';

const secret = 'the site and the backend share this';
const day = 86_400_000;

async function changeType(contentTypeId: string, change: (fields) => object[]) {
  const { contentType } = cms.management;
  const type = await contentType.get({ contentTypeId });
  const saved = await contentType.update(
    { contentTypeId },
    { ...type, displayField: 'title', fields: change(type.fields) },
  );
  await contentType.publish({ contentTypeId }, saved);
}

const cms = sharedBackend(
  async ({ addType, management }) => {
    await management.locale.create(
      {},
      { name: 'Português', code: 'pt', fallbackCode: 'en-US', optional: true },
    );
    for (const id of ['note', 'page']) {
      await addType(id, [
        field('title', 'Symbol', { localized: true }),
        field('body', 'RichText'),
        field('old', 'Symbol'),
        field('gone', 'Symbol'),
        field('next', 'Link', linkTo()),
      ]);
      await changeType(id, (fields) => fields);
    }
  },
  { variables: { NEXTAUTH_SECRET: secret } },
);

async function found(query: string, base = '') {
  const { body } = await cms.raw(
    'GET',
    `${base}/search?${new URLSearchParams({ query, first: 'page' })}`,
  );
  return body.items.map(({ sys }) => sys.id);
}

async function discard(kind: 'Entry' | 'Asset', id: string) {
  await cms.raw('DELETE', `/${kind === 'Entry' ? 'entries' : 'assets'}/${id}`);
  return `/trash/${(await cms.raw('GET', `/trash?item=${kind}:${id}`)).body.items[0].sys.id}`;
}

test('the search finds word beginnings in any language, titles first, and follows changes', async () => {
  await cms.draft('page', 'long', { title: en('Ester oils and more') });
  await cms.draft('page', 'short', { title: { 'en-US': 'Esters', pt: 'Ésteres (ação)' } });
  await cms.draft('note', 'titled', { title: en('Ester') });
  await cms.draft('note', 'inside', {
    body: en(richText(paragraph('A “long-chain” ester, 化学工业'))),
  });
  await cms.draft('note', 'middle', { title: en('Polyester') });
  await cms.draftAsset('photo', await picture(2, 2), 'image/png', 'white_ester.png');
  expect(await found('ESTE')).toEqual(['short', 'long', 'titled', 'inside', 'photo']);
  expect(await found('acao ester')).toEqual(['short']);
  for (const typed of ['chain LONG', '"long" -chain*', '学工', 'inside'])
    expect(await found(typed)).toEqual(['inside']);
  expect([await found('ster'), await found('%')]).toEqual([[], []]);
  expect((await cms.raw('GET', `/search?query=${'a'.repeat(201)}`)).status).toBe(400);

  await cms.edit('titled', { title: en('Amide') });
  await cms.management.entry.archive({ entryId: 'long' });
  await discard('Entry', 'inside');
  expect(await found('este')).toEqual(['short', 'photo']);
  await cms.management.environment.createWithId({ environmentId: 'copy' }, { name: 'copy' });
  expect(await found('amid', '/environments/copy')).toEqual(['titled']);
  await cms.management.environment.delete({ environmentId: 'copy' });
});

test('an entry comes back under its id, with its history, into a model that has changed', async () => {
  const { entry, snapshot, comment, tag } = cms.management;
  await tag.createWithId({ tagId: 'lost' }, { name: 'Lost', sys: { visibility: 'private' } });
  await cms.add(
    'note',
    'kept',
    { title: en('Kept'), old: en('Moved'), gone: en('Dropped') },
    { tags: [link('lost', 'Tag')] },
  );
  await comment.create({ entryId: 'kept' }, { body: 'Why?' });
  await entry.unpublish({ entryId: 'kept' });
  const path = await discard('Entry', 'kept');
  expect((await cms.raw('GET', '/entries/kept')).status).toBe(404);
  await cms.raw('DELETE', '/tags/lost');
  await changeType('note', (fields) =>
    fields.map((each) => ({ ...each, omitted: each.id === 'gone' })),
  );
  await changeType('note', (fields) =>
    fields
      .filter(({ id }) => id !== 'gone')
      .map((each) => (each.id === 'old' ? { ...each, newId: 'fresh' } : each)),
  );

  const fields = { title: en('Kept'), fresh: en('Moved') };
  const { body } = await cms.raw('POST', `${path}/restore`);
  expect([body.sys.id, body.fields, body.metadata.tags]).toEqual(['kept', fields, []]);
  const { items } = await snapshot.getManyForEntry({ entryId: 'kept' });
  expect(items.map((each) => each.snapshot.fields)).toEqual([fields]);
  expect((await comment.getMany({ entryId: 'kept' })).items).toMatchObject([{ body: 'Why?' }]);
  expect((await cms.raw('POST', `${path}/restore`)).status).toBe(404);
});

test('an id that is in use again is left alone, and a type that is gone is refused', async () => {
  await cms.draft('note', 'twice', { title: en('First') });
  const path = await discard('Entry', 'twice');
  await cms.draft('note', 'twice', { title: en('Second') });
  expect((await cms.raw('GET', path)).body.outlook.isIdTaken).toBe(true);
  expect((await cms.raw('POST', `${path}/restore`)).status).toBe(409);
  const { body } = await cms.raw('POST', `${path}/restore`, { asCopy: true });
  expect(body.fields.title).toEqual(en('First'));
  expect((await cms.raw('GET', '/entries/twice')).body.fields.title).toEqual(en('Second'));

  await cms.addType('passing', [field('title', 'Symbol')]);
  await cms.draft('passing', 'orphan');
  const orphan = await discard('Entry', 'orphan');
  await cms.management.contentType.unpublish({ contentTypeId: 'passing' });
  expect((await cms.raw('POST', `${orphan}/restore`)).body.message).toContain('no longer exists');
});

test('a file waits unserved, comes back, and is freed when its time is over', async () => {
  const { fields } = await cms.draftAsset('logo', await picture(3, 3, '#123'));
  const served = async () => (await fetch(`http:${fields.file['en-US']!.url}`)).status;
  const service = await ContentService.open({ ...cms, spaceId: 'local' });
  const filesAfter = async (days: number) => {
    const now = Date.now() + days * day;
    await service.database.write((sql) => emptyExpiredTrash(sql, now));
    await sweepFiles(service, now);
    return service.database.reader
      .selectFrom('files')
      .select('hash')
      .where('address', 'like', '/logo/%')
      .execute();
  };
  const path = await discard('Asset', 'logo');
  const [file] = await filesAfter(29);
  expect(await served()).toBe(404);
  await cms.raw('POST', `${path}/restore`);
  expect(await served()).toBe(200);

  await discard('Asset', 'logo');
  expect(await filesAfter(31)).toEqual([]);
  expect(await service.files.sizeOf(file!.hash)).toBeUndefined();
  expect((await cms.raw('GET', '/trash')).body.total).toBe(0);
  await service.close();
});

test('missing addresses need the signature, add up, and stay within their bound', async () => {
  const report = async (counts: [string, number][], key = secret) => {
    const body = JSON.stringify({ counts, signature: signatureOf(counts, key) });
    return (await fetch(`${cms.origin}/api/MissingAddress/Report`, { method: 'POST', body }))
      .status;
  };
  expect(await report([['/forged', 9]], 'another')).toBe(403);
  await report([
    ['/old', 2],
    ['/ana@example.org', 9],
  ]);
  expect(await report([['/old', 3]])).toBe(204);
  for (let batch = 0; batch < 6; batch++) {
    await report(Array.from({ length: 200 }, (_, index) => [`/scan/${batch}/${index}`, 1]));
  }
  const rows = await withStore(cms, ({ reader }) =>
    reader.selectFrom('missing_addresses').selectAll().execute(),
  );
  expect(rows).toHaveLength(missingLimits.kept);
  expect(rows.filter(({ count }) => count > 1)).toMatchObject([{ path: '/old', count: 5 }]);
});
