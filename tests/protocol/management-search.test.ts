import { expect, test } from 'vitest';
import { addLibrary, en, sharedBackend } from './support';

const cms = sharedBackend(async (editor) => {
  await addLibrary(editor);
  await editor.management.entry.archive({ entryId: 'waxes' });
  await editor.draftAsset('sheet', Buffer.from('%PDF'), 'application/pdf', 'Safety sheet.pdf');
});

const books = 'entries?content_type=book&order=sys.id';

test.each([
  [books, 'acids bases salts waxes'],
  [`${books}&sys.archivedAt[exists]=false&sys.id[nin]=acids,bases`, 'salts'],
  [`${books}&sys.publishedVersion[exists]=false`, 'waxes'],
  [`${books}&fields.title=Acids`, 'acids'],
  [`${books}&fields.title.pt=Ácidos`, 'acids'],
  [`${books}&fields.title=Ácidos&locale=pt`, 'acids'],
  [`${books}&fields.title[ne]=Acids&fields.pages[exists]=true`, 'bases'],
  [`${books}&fields.title[match]=acidos`, 'acids'],
  [`${books}&fields.title.en-US[match]=acidos`, ''],
  [`${books}&fields.pages[gte]=31`, 'acids'],
  [`${books}&fields.released[lt]=2020-03-01`, 'acids'],
  [`${books}&fields.inPrint=false`, 'bases'],
  [`${books}&fields.genres[all]=science,history`, 'acids'],
  [`${books}&fields.shop[within]=36,-10,42,-6`, 'bases'],
  [`${books}&fields.author.sys.id=ana`, 'acids bases'],
  [
    `${books}&fields.author.sys.contentType.sys.id=author&fields.author.fields.name[match]=yet`,
    'salts',
  ],
  [`${books}&metadata.tags.sys.id[all]=classic,review`, 'acids'],
  ['entries?content_type=book&order=-fields.pages,-sys.id&skip=1&limit=2', 'bases waxes'],
  ['entries?sys.contentType.sys.id[in]=shelf,author&order=sys.id', 'ana bento top unknown'],
  ['entries?query=LEMONS vinegar', 'acids'],
  ['entries?query="lemons vinegar"', ''],
  ['entries?query=top', 'top'],
  ['entries?links_to_entry=bento&order=sys.id', 'acids top'],
  ['entries?links_to_asset=face&order=sys.id', 'acids ana top'],
  ['public/entries?content_type=author&order=sys.id', 'ana bento'],
  ['assets?mimetype_group=pdfdocument', 'sheet'],
  ['assets?mimetype_group=attachment', ''],
  ['assets?query=safety', 'sheet'],
  ['assets?fields.file.details.image.width[gt]=1', 'face'],
  ['content_types?sys.id[in]=shelf,book&order=name', 'book shelf'],
])('%s', async (path, expected) => {
  const { body } = await cms.raw('GET', `/environments/master/${path}`);
  expect(body.items.map(({ sys }) => sys.id).join(' ')).toBe(expected);
});

test('a page counts the whole list, and select narrows its items', async () => {
  const { body } = await cms.raw('GET', `/${books}&limit=1&select=sys.id,fields.pages`);
  const items = [{ sys: { id: 'acids' }, fields: { pages: en(120) } }];
  expect(body).toEqual({ sys: { type: 'Array' }, total: 4, skip: 0, limit: 1, items });
  expect((await cms.raw('GET', `/${books}&limit=0`)).body).toMatchObject({ total: 4, items: [] });
  expect((await cms.raw('GET', `/${books}&skip=9`)).body).toMatchObject({ total: 4, limit: 100 });
});

test.each([
  ['entries?limit=1001', 'limit'],
  ['entries?skip=-1', 'skip'],
  ['entries?content_type=none', '"none"'],
  ['entries?fields.title=Acids', 'needs a content_type'],
  ['entries?colour=red', '"colour"'],
  [`${books}&fields.colour=red`, 'fields.colour'],
  [`${books}&fields.pages=many`, '"many"'],
  [`${books}&fields.pages[about]=1`, '[about]'],
  [`entries?query=${'a '.repeat(301)}`, '300 conditions'],
])('refusal %# names its cause', async (path, cause) => {
  const { status, body } = await cms.raw('GET', `/${path}`);
  expect([status, body.sys.id]).toEqual([400, 'InvalidQuery']);
  expect(body.message).toContain(cause);
});
