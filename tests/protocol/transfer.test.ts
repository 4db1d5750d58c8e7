import { mkdir, readdir, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportTo } from '../../scripts/commands/export';
import { exportEnvironment } from '../../scripts/lib/export-environment';
import { importFrom } from '../../scripts/lib/import-file';
import { Records } from '../../src/monomer/backend/content/store/records';
import { startRelay } from '../support/relay';
import {
  addLibrary,
  en,
  exported,
  field,
  freshBackend,
  link,
  listener,
  picture,
  portable,
  refusal,
  scratchFolder,
  settingsOf,
} from './support';

const note = (id, fields, sys = { publishedVersion: 1, version: 2 }) => ({
  sys: { id, contentType: link('note', 'ContentType'), ...sys },
  fields,
});
const photo = (url) => ({
  sys: { id: 'photo', publishedVersion: 1 },
  fields: { file: en({ url, fileName: 'a b.png', contentType: 'image/png' }) },
});
const notes = (more = {}) => ({
  contentTypes: [
    { sys: { id: 'note' }, name: 'Note', fields: [field('title', 'Symbol', { required: true })] },
  ],
  entries: [note('first', { title: en('Ação') })],
  ...more,
});

async function written(content, encode = (text) => text) {
  const file = path.join(await scratchFolder(), 'export.json');
  await writeFile(
    file,
    encode(typeof content === 'string' ? content : JSON.stringify(content, null, 2)),
  );
  return file;
}

async function beside(file, place, bytes) {
  const target = path.join(path.dirname(file), place);
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(target, bytes);
  return target;
}

const titleOf = async (cms) =>
  (await cms.graphql('{ note(id: "first") { title } }')).data.note.title;
const photoUrl = async (cms) =>
  (await cms.graphql('{ asset(id: "photo") { url } }')).data.asset.url;
const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

describe('our own export', () => {
  test('carries every state, the published version of a changed entry, and files', async () => {
    const source = await freshBackend();
    await addLibrary(source);
    await source.edit('bases', { title: en('Bases, revised') });
    await source.management.entry.archive({ entryId: 'waxes' });
    const { file, content } = await exported(source);

    const target = await freshBackend();
    await importFrom(file, settingsOf(target));
    expect(portable((await exported(target)).content)).toEqual(portable(content));
    const { data } = await target.graphql(
      '{ book(id: "bases") { title } asset(id: "face") { url } }',
    );
    expect(data.book.title).toBe('Bases');
    expect(await bytesAt(data.asset.url)).toEqual(await picture(40, 20));
    const { items } = await target.management.snapshot.getManyForEntry({ entryId: 'bases' });
    expect(items.map(({ snapshot }) => snapshot.fields.title)).toEqual([en('Bases')]);
  });

  test('starts a backend if none runs, and writes the usual address all the same', async () => {
    const dataDir = await scratchFolder();
    const cms = await freshBackend({ dataDir });
    await cms.addAsset('face', await picture(2, 2));
    await cms.close();
    const { file, content } = await exported(cms);
    const { url } = content.assets[0].fields.file['en-US'];
    expect(`http:${url}`.startsWith(cms.origin)).toBe(true);
    expect(await readdir(path.join(path.dirname(file), url, '..'))).toEqual(['picture.png']);
  });

  test('names an environment that is missing', async () => {
    const cms = await freshBackend();
    const file = path.join(await scratchFolder(), 'export.json');
    await expect(exportTo(file, settingsOf(cms), 'none')).rejects.toThrow('no environment "none"');
  });
});

describe('an import', () => {
  test.each([
    ['a BOM', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16 and no BOM', (text) => Buffer.from(text, 'utf16le').swap16()],
  ])('reads a file with %s', async (_form, encode) => {
    const cms = await freshBackend();
    await importFrom(await written(notes(), encode), settingsOf(cms));
    expect(await titleOf(cms)).toBe('Ação');
  });

  test.each([
    ['{\n  "entries": [] oops }', /not JSON.*line 2, column 17/],
    [{ name: 'something' }, /no Contentful export/],
    [notes({ entries: {} }), /entries must be a list/],
    [notes({ entries: [{ fields: {} }] }), /entries 1, sys\.id/],
    [notes({ entries: [note('a', {}), note('a', {})] }), /entries "a" occurs twice/],
    [
      notes({ entries: [note('a', { title: en(5) })] }),
      /entries "a", fields\.title\.en-US: .* a string/,
    ],
    [notes({ entries: [note('a', { title: { fr: 'x' } })] }), /entries "a", .*no locale "fr"/],
    [notes({ entries: [note('a', { colour: en('x') })] }), /entries "a", .*no field "colour"/],
    [notes({ contentTypes: [] }), /entries "first", .*"note" is neither/],
    [notes({ assets: [photo('file:///photo.png')] }), /assets "photo", .*no web address/],
    [notes({ locales: [{ name: 'A', code: 'aa', fallbackCode: 'bb' }] }), /aa falls back to "bb"/],
  ])('refuses bad file %#, and leaves no environment', async (content, message) => {
    const cms = await freshBackend();
    await expect(
      importFrom(await written(content), settingsOf(cms), { env: 'new' }),
    ).rejects.toThrow(message);
    expect((await cms.raw('GET', '/environments')).body.total).toBe(1);
  });

  test('leaves neither records nor files when a write fails half way', async () => {
    const cms = await freshBackend();
    const file = await written(
      notes({ assets: [photo('//files.example/p.png')], roles: [{ name: 'Last' }] }),
    );
    await beside(file, 'files.example/p.png', await picture(2, 2));
    const { put } = Records.prototype;
    const failing = vi.spyOn(Records.prototype, 'put').mockImplementation(function (kind, ...rest) {
      return kind === 'Role'
        ? Promise.reject(new Error('disk full'))
        : put.call(this, kind, ...rest);
    });
    await expect(importFrom(file, settingsOf(cms))).rejects.toThrow('disk full');
    failing.mockRestore();
    expect((await exported(cms)).content).toMatchObject({
      contentTypes: [],
      entries: [],
      assets: [],
    });
    expect(await readdir(path.join(cms.dataDir, 'files'))).toEqual([]);
  });

  test('publishes an entry that no longer passes its validations, and keeps unknown keys', async () => {
    const cms = await freshBackend();
    const entries = [{ ...note('first', {}), remark: 'kept' }];
    await importFrom(
      await written(notes({ entries, releases: [{ title: 'May' }] })),
      settingsOf(cms),
    );
    expect(await titleOf(cms)).toBeNull();
    expect((await exported(cms)).content).toMatchObject({ entries, releases: [{ title: 'May' }] });
  });

  test('keeps edits that were not live off the site, and names them', async () => {
    const cms = await freshBackend();
    const entries = [note('first', { title: en('Newer') }, { publishedVersion: 3, version: 9 })];
    const edited = await written(notes({ entries }));
    const draft = async () => (await cms.management.entry.get({ entryId: 'first' })).fields.title;
    expect(await importFrom(edited, settingsOf(cms))).toMatch(/came as drafts.*\n {2}first/);
    expect((await cms.graphql('{ note(id: "first") { title } }')).data.note).toBeNull();
    expect(await draft()).toEqual(en('Newer'));

    await importFrom(await written(notes()), settingsOf(cms));
    expect(await importFrom(edited, settingsOf(cms))).toMatch(/came as drafts.*\n {2}first/);
    expect([await titleOf(cms), await draft()]).toEqual(['Ação', en('Newer')]);
    await importFrom(edited, settingsOf(cms), { publishEdits: true, overwrite: true });
    expect(await titleOf(cms)).toBe('Newer');
  });

  test('keeps and names what is newer than the file, and replaces what is older', async () => {
    const cms = await freshBackend();
    const dated = (title, updatedAt) =>
      written(
        notes({
          entries: [note('first', { title: en(title) }, { publishedVersion: 1, updatedAt })],
        }),
      );
    await importFrom(await dated('May', '2020-05-01T00:00:00Z'), settingsOf(cms));
    await importFrom(await dated('June', '2020-06-01T00:00:00Z'), settingsOf(cms));
    expect(await importFrom(await dated('April', '2020-04-01T00:00:00Z'), settingsOf(cms))).toMatch(
      /were kept.*\n {2}first/,
    );
    expect(await titleOf(cms)).toBe('June');
  });

  test('keeps a type that gained a field since, and names a deleted entry that comes back', async () => {
    const cms = await freshBackend();
    const entries = ['first', 'second'].map((id) =>
      note(id, { title: en(id) }, { publishedVersion: 1 }),
    );
    const file = await written(notes({ entries }));
    await importFrom(file, settingsOf(cms));
    const { contentType, entry } = cms.management;
    const address = { contentTypeId: 'note' };
    const type = await contentType.get(address);
    type.fields.push({ id: 'later', name: 'Later', type: 'Symbol' });
    await contentType.publish(address, await contentType.update(address, type));
    await entry.unpublish({ entryId: 'second' });
    await entry.delete({ entryId: 'second' });

    const report = await importFrom(file, settingsOf(cms));
    expect(report).toMatch(/now published:\n {2}second\n.*were kept.*\n {2}note$/);
    expect((await contentType.get(address)).fields.at(-1).id).toBe('later');
  });

  test('replaces an edited entry only when told to, under a higher version', async () => {
    const cms = await freshBackend();
    const file = await written(notes());
    await importFrom(file, settingsOf(cms));
    const edited = await cms.publish(await cms.edit('first', { title: en('Edited') }));
    expect(await importFrom(file, settingsOf(cms))).toMatch(/were kept.*\n {2}first/);
    expect(await titleOf(cms)).toBe('Edited');
    expect(await importFrom(file, settingsOf(cms), { overwrite: true })).toContain('1 replaced');
    expect(await titleOf(cms)).toBe('Ação');
    expect(await refusal(cms.publish(edited))).toMatchObject({ status: 409 });
    expect(await importFrom(file, settingsOf(cms))).toContain('0 replaced and 1 the same');
  });

  test('refuses what would break the content that is there', async () => {
    const cms = await freshBackend();
    await cms.addType('note', [field('title', 'Integer')]);
    await cms.add('note', 'old', { title: en(1) });
    const file = await written(notes());
    await expect(importFrom(file, settingsOf(cms))).rejects.toThrow(
      /newer than the file's.*: note/,
    );
    await expect(importFrom(file, settingsOf(cms), { overwrite: true })).rejects.toThrow(
      /existing entry "old"/,
    );
    const locales = [{ name: 'Deutsch', code: 'de', default: true }];
    await expect(importFrom(await written({ locales }), settingsOf(cms))).rejects.toThrow(
      /default locale is de/,
    );
    await importFrom(await written({ locales }), settingsOf(cms), { env: 'german' });
    expect((await exported(cms, 'german')).content.locales).toMatchObject(locales);
  });

  test("tells the webhooks that were there, and switches off the file's", async () => {
    const cms = await freshBackend();
    const [site, stranger] = [await listener(), await listener()];
    await cms.raw('PUT', '/webhook_definitions/site', { url: site.url, topics: ['*.*'] });
    const webhooks = ['site', 'other'].map((id) => ({
      sys: { id },
      url: stranger.url,
      topics: ['*.*'],
    }));
    await importFrom(await written(notes({ webhooks })), settingsOf(cms));
    await cms.edit('first', {});
    await expect
      .poll(() => site.requests.map(({ headers }) => headers['x-contentful-topic']), {
        timeout: 30_000,
      })
      .toEqual(['ContentManagement.ContentType.publish', 'ContentManagement.Entry.save']);
    expect((await cms.raw('GET', '/webhook_definitions/other')).body.active).toBe(false);
    expect(stranger.requests).toEqual([]);
  });
});

describe('the files of an import', () => {
  test("come from the exporter's folder", async () => {
    const cms = await freshBackend();
    const file = await written(notes({ assets: [photo('//files.example/s/photo/t/a%20b.png')] }));
    await beside(file, 'files.example/s/photo/t/a b.png', await picture(6, 4));
    await importFrom(file, settingsOf(cms));
    expect(await bytesAt(await photoUrl(cms))).toEqual(await picture(6, 4));
    expect((await cms.graphql('{ asset(id: "photo") { width } }')).data.asset.width).toBe(6);
  });

  test('are fetched only on request, and listed when missing', async () => {
    const cms = await freshBackend();
    const bytes = await picture(3, 3);
    const host = await listener((response, _request, count) =>
      response.writeHead(count > 1 ? 200 : 404).end(bytes),
    );
    const url = `${host.url}/p.png`;
    const file = await written(notes({ assets: [photo(url)] }));
    expect(await importFrom(file, settingsOf(cms))).toContain(`photo: ${url}`);
    await exported(cms);
    expect([await photoUrl(cms), host.requests]).toEqual([url, []]);
    expect(await importFrom(file, settingsOf(cms), { downloadAssets: true })).toContain(
      'is a private host',
    );
    vi.stubEnv('PRIVATE_HOSTS', '127.0.0.1');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await importFrom(file, settingsOf(cms), { downloadAssets: true })).toContain(
      'answered 404',
    );
    await importFrom(file, settingsOf(cms), { downloadAssets: true });
    expect(await photoUrl(cms)).toContain(cms.origin);
    expect(await bytesAt(await photoUrl(cms))).toEqual(bytes);
  });

  test.each([
    '//files.example/../private/note.txt',
    '//files.example/..%2Fprivate%2Fnote.txt',
    '//files.example/..%5Cprivate%5Cnote.txt',
    '//private/note.txt',
    '//files.example/shortcut.txt',
  ])('never come from outside it: %s', async (url) => {
    const cms = await freshBackend();
    const file = await written(notes({ assets: [photo(url)] }));
    const outside = await beside(file, 'private/note.txt', 'private');
    const inside = await beside(file, 'files.example/other.txt', '');
    await symlink(outside, path.join(inside, '../shortcut.txt'));
    await importFrom(file, settingsOf(cms));
    expect(await photoUrl(cms)).toBe(`https:${url}`);
  });
});

test('an export misses nothing when an entry is deleted while it reads', async () => {
  const cms = await freshBackend();
  const entries = Array.from({ length: 102 }, (_, at) =>
    note(`n${at + 100}`, {}, { createdAt: '2020-01-01' }),
  );
  await importFrom(await written(notes({ entries })), settingsOf(cms));
  const relay = await startRelay(cms.origin);
  onTestFinished(() => relay.close());
  relay.answers = async ({ url }) => {
    if (!/\/entries\?.*skip=100/.test(url)) return undefined;
    relay.reset();
    return void (await cms.management.entry.delete({ entryId: 'n100' }));
  };
  const connection = { ...cms.connection, managementOrigin: `http://127.0.0.1:${relay.port}` };
  const content = await exportEnvironment(connection, cms.tokens.management);
  expect(content.entries.map(({ sys }) => sys.id).sort()).toEqual(entries.map(({ sys }) => sys.id));
});
