import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { saveSeed } from '../../scripts/commands/seed-save';
import { pull, type Transfer } from '../../scripts/lib/content/pull';
import { push } from '../../scripts/lib/content/push';
import { importSeed } from '../../scripts/lib/content/seed';
import { targetSettings } from '../../scripts/lib/target';
import { tokens } from '../support/backend';
import {
  english,
  link,
  projectOf,
  renamesTitle,
  startCheckout,
  type Checkout,
} from '../support/checkout';
import { freePort, monomer, ownVariables } from '../support/programs';

const routes = { page: { slugField: 'slug', title: [], blockFields: ['blocks'] } };
const config = { name: 'Test', locales: [english], routes } as const;

async function startProduction(opensManagement = true) {
  const api = { host: '127.0.0.1', port: await freePort(), opensManagement };
  return { ...(await startCheckout(projectOf(), { api })), url: `http://127.0.0.1:${api.port}` };
}

async function setUp(project = projectOf()) {
  const [production, laptop] = await Promise.all([startProduction(), startCheckout(project)]);
  vi.stubEnv('REMOTE_TOKEN', tokens.management);
  const remote = await targetSettings({ remote: production.url });
  const running =
    (command: typeof pull | typeof push) =>
    async (options: Partial<Transfer> & { publish?: boolean } = {}) => {
      const lines: string[] = [];
      const report = (line: string) => void lines.push(line);
      await command({ config, project, own: laptop.settings, remote, report, ...options });
      return lines.join('\n');
    };
  return { production, laptop, pull: running(pull), push: running(push) };
}

async function addFile({ management }: Checkout, assetId: string, text: string) {
  const upload = await management.upload.create({}, { file: text });
  const file = {
    fileName: 'a.txt',
    contentType: 'text/plain',
    uploadFrom: link(upload.sys.id, 'Upload'),
  };
  const fields = { title: { en: assetId }, file: { en: file } };
  const draft = await management.asset.createWithId({ assetId }, { fields });
  const processed = await management.asset.processForAllLocales({}, draft);
  await management.asset.publish({ assetId }, processed);
}

async function fileText({ graphql, origin }: Checkout, id: string) {
  const { url } = (await graphql(`{ asset(id: "${id}") { url } }`)).data.asset;
  expect(url).toContain(new URL(origin).host);
  return (await fetch(url)).text();
}

test('a pull brings entries and files through the later migrations, and keeps own edits', async () => {
  const { production, laptop, pull } = await setUp(projectOf([renamesTitle]));
  await addFile(production, 'file', 'Bytes');
  for (const id of ['a', 'b', 'c', 'd'])
    await production.write(id, { title: id, picture: link('file', 'Asset') });
  expect(await pull({ dryRun: true })).toMatch(
    /^Add \(5\):\n {2}asset file "file"\n {2}text a "a"/,
  );
  expect(await laptop.read('heading')).toEqual({});
  await pull();
  expect(await fileText(laptop, 'file')).toBe('Bytes');
  expect(await pull()).toBe('There is nothing to pull.');

  await production.write('a', { title: 'Not live' }, false);
  await production.write('b', { title: 'Theirs' });
  await laptop.write('b', { heading: 'Mine' });
  await laptop.write('own', { heading: 'Own' });
  for (const entryId of ['c', 'd']) await production.management.entry.unpublish({ entryId });
  await production.management.entry.delete({ entryId: 'c' });
  expect(await pull()).toMatch(/edited here.*\n {2}text b/);
  expect(await laptop.read('heading')).toEqual({
    a: 'changed Not live',
    b: 'published Mine',
    d: 'draft d',
    own: 'published Own',
  });
  expect((await laptop.graphql('{ text(id: "a") { heading } }')).data.text.heading).toBe('a');
  await pull({ entry: ['b'], overwrite: true });
  expect((await laptop.read('heading')).b).toBe('published Theirs');
});

test('a push sends a page with its blocks and files, as drafts unless told, and no other page', async () => {
  const { production, laptop, push } = await setUp();
  await addFile(laptop, 'file', 'Bytes');
  await laptop.write('junk', { slug: 'junk' });
  await laptop.write('a', { title: 'New', picture: link('file', 'Asset'), link: link('junk') });
  await laptop.write('b', { title: 'Unfinished' }, false);
  await laptop.write('offer', { slug: 'offer', blocks: [link('a'), link('b')] });
  const page = ['/offer'];

  expect(await push({ page, dryRun: true })).toMatch(/Add \(4\)[^]*name them too.*\n {2}page junk/);
  expect(await production.read('title')).toEqual({});
  await push({ page });
  expect(await production.read('slug', 'page')).toEqual({ offer: 'draft offer' });
  await push({ page, publish: true });
  expect(await production.read('title')).toEqual({ a: 'published New', b: 'draft Unfinished' });
  expect(await production.read('slug', 'page')).toEqual({ offer: 'published offer' });
  expect(await fileText(production, 'file')).toBe('Bytes');
  expect(await push({ page, publish: true })).toBe('There is nothing to push.');
  await expect(push({ page: ['/none'] })).rejects.toThrow('No page has the address /none');
});

test('a push never undoes or publishes what an editor did on the other site', async () => {
  const { production, laptop, pull, push } = await setUp();
  for (const id of ['theirs', 'both', 'mine']) await production.write(id, { title: 'First' });
  await pull();
  for (const id of ['theirs', 'both']) await production.write(id, { title: 'Editor' }, false);
  for (const id of ['mine', 'both']) await laptop.write(id, { title: 'Developer' });

  await push({ type: ['text'], publish: true });
  const pushed = { theirs: 'changed Editor', both: 'changed Editor', mine: 'published Developer' };
  expect(await production.read('title')).toEqual(pushed);
  await push({ type: ['text'], overwrite: true });
  expect(await production.read('title')).toEqual({ ...pushed, both: 'changed Developer' });
});

test("what production made of the author's seed is pulled, and a later seed is never undone", async () => {
  const { production, laptop, pull, push } = await setUp();
  const seed = path.join(laptop.dataDir, 'seed', 'export.json');
  for (const id of ['theirs', 'mine']) await laptop.write(id, { title: 'First' });
  await saveSeed(seed, projectOf(), laptop.settings);
  await importSeed(seed, projectOf(), production.settings);
  await production.write('theirs', { title: 'Editor' });
  for (const id of ['mine', 'new']) await laptop.write(id, { title: 'Developer' });
  await saveSeed(seed, projectOf(), laptop.settings);
  const clone = await startCheckout();
  await importSeed(seed, projectOf(), clone.settings);

  const all = {
    theirs: 'published Editor',
    mine: 'published Developer',
    new: 'published Developer',
  };
  for (const checkout of [laptop, clone]) {
    await pull({ own: checkout.settings });
    expect(await checkout.read('title')).toEqual(all);
  }
  await push({ own: clone.settings, type: ['text'], overwrite: true, publish: true });
  expect(await production.read('title')).toEqual(all);
});

test('a migration between two pulls is no edit', async () => {
  const { production, laptop, pull } = await setUp();
  await production.write('a', { title: 'First' });
  await pull();
  const project = projectOf([renamesTitle]);
  await laptop.migrate(project);
  await production.write('a', { title: 'Second' });
  await pull({ project });
  expect(await laptop.read('heading')).toEqual({ a: 'published Second' });
});

test('neither works across a model that the other side lacks', async () => {
  const { production, laptop, pull, push } = await setUp(projectOf([renamesTitle]));
  await laptop.write('a', { heading: 'New' });
  await expect(push({ entry: ['a'] })).rejects.toThrow(
    /migrations first.\n.*no field text.heading/,
  );
  await production.migrate(projectOf([renamesTitle, () => undefined]));
  await expect(pull()).rejects.toThrow('migration 0003, which this project lacks');
});

test('API_PORT has no accounts or search, and management only when it is opened', async () => {
  const { url } = await startProduction(false);
  const status = async (path: string, token = tokens.management) =>
    (await fetch(url + path, { headers: { authorization: `Bearer ${token}` } })).status;
  const query = '/content/v1/spaces/local?query={textCollection{total}}';
  expect([await status(query, tokens.delivery), await status(query, 'wrong')]).toEqual([200, 401]);
  for (const path of ['/spaces', '/spaces/local/entries', '/%73paces/local/entries'])
    expect(await status(path), path).toBe(403);
  for (const path of ['/api/Account/Contact', '/1/indexes', '/health'])
    expect(await status(path), path).toBe(404);

  vi.stubEnv('REMOTE_TOKEN', tokens.management);
  await expect(targetSettings({ remote: url })).rejects.toThrow('API_MANAGEMENT=true');
  await expect(targetSettings({ remote: 'http://cms.invalid' })).rejects.toThrow('unencrypted');
  vi.stubEnv('REMOTE_TOKEN', 'wrong');
  const open = await startProduction();
  await expect(targetSettings({ remote: open.url })).rejects.toThrow('refuses REMOTE_TOKEN');
});

test('a plan in a checkout that has no store fails, and says how to reach the real one', async () => {
  expect(await monomer(['migrate', '--dry-run'], await ownVariables())).toEqual({
    status: 1,
    output: expect.stringMatching(/^There is no store in .* add --remote/),
  });
});
