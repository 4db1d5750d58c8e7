// A small library to test against, and short ways to fill it through the official client.
import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { exportTo } from '../../scripts/commands/export';
import type { BackendOptions } from '../../src/monomer/backend/server';
import {
  settingsOf,
  startTestBackend,
  temporaryFolder,
  type TestBackend,
} from '../support/backend';

export { settingsOf };

export const en = (value) => ({ 'en-US': value });
export const link = (id, linkType = 'Entry') => ({ sys: { type: 'Link', linkType, id } });
export const field = (id, type, more = {}) => ({ id, name: id, type, ...more });
export const linkTo = (...types) => ({
  type: 'Link',
  linkType: 'Entry',
  validations: types.length > 0 ? [{ linkContentType: types }] : [],
});

export const node = (nodeType, content = [], data = {}) => ({ nodeType, data, content });
export const words = (value, marks = []) => ({ nodeType: 'text', value, marks, data: {} });
export const richText = (...content) => node('document', content);
export const paragraph = (value) => node('paragraph', [words(value)]);

export function picture(width, height, background = '#c00') {
  return sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
}

/** The error that the client throws, with the API's answer unpacked from its message. */
export async function refusal(request: Promise<unknown>) {
  const error = await request.then(
    () => Promise.reject(new Error('The request was accepted.')),
    (thrown) => thrown,
  );
  const { status, message, details } = JSON.parse(error.message);
  return { name: error.name, status, message, errors: details?.errors };
}

export const codesOf = ({ errors }) => errors?.map((error) => error.extensions.contentful.code);

export function editorOf(backend: TestBackend) {
  const { management, origin } = backend;

  async function addType(contentTypeId, fields) {
    const body = { name: contentTypeId, fields };
    const type = await management.contentType.createWithId({ contentTypeId }, body);
    return management.contentType.publish({ contentTypeId }, type);
  }

  const draft = (contentTypeId, entryId, fields = {}, metadata?) =>
    management.entry.createWithId({ contentTypeId, entryId }, { fields, metadata });
  const publish = (entry) => management.entry.publish({ entryId: entry.sys.id }, entry);
  const add = async (...sent: Parameters<typeof draft>) => publish(await draft(...sent));

  async function edit(entryId, fields) {
    const entry = await management.entry.get({ entryId });
    return management.entry.update(
      { entryId },
      { ...entry, fields: { ...entry.fields, ...fields } },
    );
  }

  async function draftAsset(assetId, bytes, contentType = 'image/png', fileName = 'picture.png') {
    const upload = await management.upload.create({}, { file: bytes });
    const file = en({ fileName, contentType, uploadFrom: link(upload.sys.id, 'Upload') });
    const fields = { title: en(assetId), file };
    const asset = await management.asset.createWithId({ assetId }, { fields });
    return management.asset.processForAllLocales({}, asset);
  }

  async function addAsset(...sent: Parameters<typeof draftAsset>) {
    const asset = await draftAsset(...sent);
    return management.asset.publish({ assetId: asset.sys.id }, asset);
  }

  /** A request that the client would not send. The path starts after the space's. */
  async function raw(method, path, body?, headers = {}) {
    const response = await fetch(`${origin}/spaces/local${path}`, {
      method,
      headers: { authorization: `Bearer ${backend.tokens.management}`, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const answer = await response.text();
    return { status: response.status, body: answer && JSON.parse(answer) };
  }

  return { ...backend, addType, draft, publish, add, edit, draftAsset, addAsset, raw };
}

export type Editor = ReturnType<typeof editorOf>;

/** A backend for one test. */
export async function freshBackend(options?: Partial<BackendOptions>) {
  const backend = await startTestBackend(options);
  onTestFinished(backend.close);
  return editorOf(backend);
}

/** A backend for all the tests of a file. The object is filled in before the first. */
export function sharedBackend(
  fill: (cms: Editor) => Promise<unknown>,
  options?: Partial<BackendOptions>,
) {
  const cms = {} as Editor;
  beforeAll(
    async () => void (await fill(Object.assign(cms, editorOf(await startTestBackend(options))))),
  );
  afterAll(() => cms.close());
  return cms;
}

type Answer = (response: ServerResponse, request: IncomingMessage, count: number) => unknown;

/** A loopback server for one test, which records what it is sent. */
export async function listener(answer: Answer = (response) => response.end(), port = 0) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url: path, headers } = request;
    requests.push({ method, path, headers, body: await text(request) });
    answer(response, request, requests.length);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const close = () => new Promise<void>((done) => server.close(() => done()).closeAllConnections());
  onTestFinished(close);
  const bound = (server.address() as AddressInfo).port;
  return { url: `http://127.0.0.1:${bound}`, port: bound, requests, close };
}

export async function addLibraryModel({ management, addType }: Editor) {
  await management.locale.create(
    {},
    { name: 'Português', code: 'pt', fallbackCode: 'en-US', optional: true },
  );
  await management.locale.create(
    {},
    { name: 'Galego', code: 'gl', fallbackCode: 'pt', optional: true },
  );
  await addType('author', [
    field('name', 'Symbol', { localized: true }),
    field('portrait', 'Link', { linkType: 'Asset' }),
  ]);
  await addType('book', [
    field('title', 'Symbol', { localized: true }),
    field('summary', 'Text'),
    field('pages', 'Integer'),
    field('price', 'Number'),
    field('released', 'Date'),
    field('inPrint', 'Boolean'),
    field('shop', 'Location'),
    field('extra', 'Object'),
    field('genres', 'Array', { items: { type: 'Symbol' } }),
    field('body', 'RichText', { localized: true }),
    field('author', 'Link', { ...linkTo('author'), localized: true }),
    field('secret', 'Symbol', { omitted: true }),
  ]);
  await addType('shelf', [
    field('books', 'Array', { items: linkTo('book') }),
    field('authors', 'Array', { items: linkTo('author'), validations: [{ size: { max: 10 } }] }),
    field('mixed', 'Array', { items: linkTo('book', 'author') }),
    field('anything', 'Link', linkTo()),
    field('photos', 'Array', { items: { type: 'Link', linkType: 'Asset' } }),
  ]);
}

export async function addLibrary(cms: Editor) {
  const { add, draft, management } = cms;
  await addLibraryModel(cms);
  await management.tag.createWithId(
    { tagId: 'classic' },
    { name: 'Classic', sys: { visibility: 'public' } },
  );
  await management.tag.createWithId(
    { tagId: 'review' },
    { name: 'To review', sys: { visibility: 'private' } },
  );
  await cms.addAsset('face', await picture(40, 20));
  await add('author', 'ana', {
    name: { 'en-US': 'Anna', pt: 'Ana' },
    portrait: en(link('face', 'Asset')),
  });
  await add('author', 'bento', { name: en('Bento') });
  await draft('author', 'unknown', { name: en('Not yet') });
  await add(
    'book',
    'acids',
    {
      title: { 'en-US': 'Acids', pt: 'Ácidos' },
      summary: en(`100% sour. ${'Long. '.repeat(60)}`),
      pages: en(120),
      price: en(9.5),
      released: en('2020-03-01T00:30+02:00'),
      inPrint: en(true),
      shop: en({ lat: -23.55, lon: -46.63 }),
      extra: en({ isbn: ['1', null], decoy: link('bento') }),
      genres: en(['science', 'history']),
      body: en(
        richText(
          paragraph('Vinegar and lemons'),
          node('embedded-entry-block', [], { target: link('bento') }),
          node('embedded-entry-block', [], { target: link('unknown') }),
          node('embedded-entry-block', [], { target: link('bento') }),
          node('embedded-asset-block', [], { target: link('face', 'Asset') }),
          node('paragraph', [node('entry-hyperlink', [words('her')], { target: link('ana') })]),
        ),
      ),
      author: { 'en-US': link('ana'), pt: link('bento') },
      secret: en('hidden'),
    },
    { tags: [link('classic', 'Tag'), link('review', 'Tag')] },
  );
  await add('book', 'bases', {
    title: en('Bases'),
    pages: en(30),
    released: en('2020-03-01'),
    inPrint: en(false),
    shop: en({ lat: 38.72, lon: -9.14 }),
    genres: en(['science']),
    author: en(link('ana')),
  });
  await add('book', 'salts', { title: en('Salts'), author: en(link('unknown')) });
  await draft('book', 'waxes', { title: en('Waxes') });
  await add('shelf', 'top', {
    books: en(['salts', 'waxes', 'acids', 'bases'].map((id) => link(id))),
    mixed: en([link('ana'), link('bases')]),
    anything: en(link('bento')),
    photos: en([link('face', 'Asset')]),
  });
}

export async function scratchFolder() {
  const folder = await temporaryFolder();
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Exports an environment, and reads the file back. */
export async function exported(cms: TestBackend, environment?: string) {
  const file = path.join(await scratchFolder(), 'export.json');
  await exportTo(file, settingsOf(cms), environment);
  return { file, content: JSON.parse(await readFile(file, 'utf8')) };
}

/** An export in one order, without the space, environment and host that it was taken from. */
export function portable(content) {
  const keyOf = ({ sys }) => `${sys.id} ${sys.contentType?.sys.id}`;
  const text = JSON.stringify(content, (key, value) => {
    if (key === 'sys') return { ...value, space: undefined, environment: undefined };
    const isSection = Array.isArray(value) && value[0]?.sys?.version !== undefined;
    return isSection ? value.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b))) : value;
  });
  return JSON.parse(text.replace(/127\.0\.0\.1:\d+/g, 'backend'));
}
