// Files that could harm a visitor, files that are damaged, and addresses that are not the public's.
import dns from 'node:dns';
import { readdir, stat, truncate } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportTo } from '../../scripts/commands/export';
import { lengthHeader } from '../../src/monomer/engine/front-door';
import { relayFile } from '../../src/monomer/next/file-relay';
import { startRelay } from '../support/relay';
import {
  en,
  field,
  freshBackend,
  listener,
  picture,
  refusal,
  scratchFolder,
  settingsOf,
} from './support';

const urlOf = (asset) => `http:${asset.fields.file['en-US'].url}`;
const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

async function cutFiles(folder, share) {
  for (const name of await readdir(folder)) {
    const file = path.join(folder, name);
    await truncate(file, Math.floor((await stat(file)).size * share));
  }
}

test.each(['image/svg+xml', 'application/octet-stream'])(
  'an SVG sent as %s keeps its drawing, and nothing that runs',
  async (type) => {
    const cms = await freshBackend();
    const svg = `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
    <svg xmlns="&ns;" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9" onload="run()">
    <style><![CDATA[ g > .a { fill: red } ]]></style><script>run()</script>
    <linearGradient id="title"/><text>Ação&#160;1</text><use xlink:href="#title"/>
    <use href="data:image/svg+xml,run()"/><a xlink:href="javascript:run()"><path d="M0 0"/></a>
    <set attributeName="onmouseover" to="run()"/>
    <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="run()"/></foreignObject></svg>`;
    const url = urlOf(await cms.addAsset('logo', Buffer.from(svg), type, 'logo.svg'));
    const served = await (await fetch(url, { headers: { range: 'bytes=0-' } })).text();
    expect(served).not.toContain('run()');
    for (const kept of [
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">',
      'g &gt; .a { fill: red }',
      '<linearGradient id="title"/>',
      'Ação\u00a01',
      'href="#title"',
      '<path d="M0 0"/>',
    ]) {
      expect(served).toContain(kept);
    }
  },
);

test.each(['image/heic', 'image/jpeg'])(
  'a HEIC photo sent as %s is refused with the cause',
  async (type) => {
    const cms = await freshBackend();
    const photo = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'.padEnd(200, '\0'));
    expect(await refusal(cms.addAsset('photo', photo, type, 'photo'))).toMatchObject({
      status: 422,
      message: expect.stringMatching(/HEIC.*Export it as JPEG/),
    });
  },
);

test.each([0, 0.5])(
  'cut to %d of its size, a cached picture is made again, and a file is an error',
  async (share) => {
    const cms = await freshBackend();
    const url = urlOf(await cms.addAsset('face', await picture(40, 20)));
    const small = await bytesAt(`${url}?w=10`);
    await cutFiles(path.join(cms.dataDir, 'cache/images'), share);
    expect(await bytesAt(`${url}?w=10`)).toEqual(small);

    await cutFiles(path.join(cms.dataDir, 'files'), share);
    for (const address of [url, `${url}?w=20`]) {
      const reply = await fetch(address);
      expect([reply.status, reply.headers.get('cache-control')]).toEqual([500, null]);
      expect(await reply.text()).toContain('damaged');
    }
  },
);

describe('a private host', () => {
  async function download(cms, upload) {
    const file = en({ upload, fileName: 'a.txt', contentType: 'text/plain' });
    return cms.management.asset.processForAllLocales(
      {},
      await cms.management.asset.create({}, { fields: { file } }),
    );
  }

  /** An address of this listener under a name that looks public. */
  function disguised({ url }) {
    const { lookup } = dns;
    const spy = vi
      .spyOn(dns, 'lookup')
      .mockImplementation((name, ...rest) =>
        lookup(name === 'files.test' ? '127.0.0.1' : name, ...rest),
      );
    syncBuiltinESMExports();
    onTestFinished(() => {
      spy.mockRestore();
      syncBuiltinESMExports();
    });
    return url.replace('127.0.0.1', 'files.test');
  }

  test('gives no file: by its address, by a name, or through a redirect', async () => {
    const inner = await listener();
    const listed = await listener((response, { url }) =>
      url.endsWith('/away')
        ? response.writeHead(302, { location: inner.url }).end()
        : response.end('text'),
    );
    const cms = await freshBackend({ privateHosts: new URL(listed.url).host });
    for (const upload of [inner.url, disguised(inner), `${listed.url}/away`]) {
      expect((await refusal(download(cms, upload))).message).toContain('is a private host');
    }
    expect(inner.requests).toEqual([]);
    expect(await (await fetch(urlOf(await download(cms, listed.url)))).text()).toBe('text');
  });

  test('gets no webhook, unless it is the site', async () => {
    const [inner, site] = [await listener(), await listener()];
    const cms = await freshBackend({
      privateHosts: '',
      site: { origin: new URL(site.url).origin, environment: 'master' },
    });
    const save = (id, url) =>
      cms.raw('PUT', `/webhook_definitions/${id}`, { url, topics: ['*.*'] });
    expect((await save('plain', inner.url)).status).toBe(422);
    expect((await save('named', disguised(inner))).status).toBe(201);
    await save('site', site.url);
    await cms.addType('note', [field('title', 'Symbol')]);
    await expect.poll(() => site.requests.length, { timeout: 20_000 }).toBeGreaterThan(1);
    await expect
      .poll(() => dns.lookup)
      .toHaveBeenCalledWith('files.test', expect.anything(), expect.anything());
    await cms.add('note', 'a', {});
    expect(inner.requests).toEqual([]);
  });
});

test('an export signs the addresses of embargoed files', async () => {
  const cms = await freshBackend();
  await cms.addAsset('face', await picture(2, 2));
  const keys = await listener((response) => response.end('{"policy":"p","secret":"s"}'));
  const relay = await startRelay(cms.origin);
  onTestFinished(() => relay.close());
  relay.answers = ({ url }) =>
    url.startsWith('/local/') && !/policy=p&token=./.test(url)
      ? Response.json({}, { status: 401 })
      : undefined;
  const origin = `http://127.0.0.1:${relay.port}`;
  const connection = { ...cms.connection, managementOrigin: origin, assetOrigins: [origin] };
  const file = path.join(await scratchFolder(), 'export.json');
  const run = (embargo) =>
    exportTo(file, { ...settingsOf(cms), connection: { ...connection, embargo } });
  await expect(run(undefined)).rejects.toThrow('answered 401');
  expect(await run({ origins: [origin], keyUrl: keys.url })).toContain('with 1 file beside it');
});

test('the site sanitises an SVG that its CMS serves as it was uploaded', async () => {
  const cms = await freshBackend();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>run()</script><g/></svg>';
  const host = await listener((response, { headers }) =>
    response
      .writeHead(headers.range ? 206 : 200, { 'content-type': 'image/svg+xml' })
      .end(headers.range ? svg.slice(5) : svg),
  );
  const connection = { ...cms.connection, assetOrigins: [new URL(host.url).origin] };
  const address = '/assets/0/local/logo/token/logo.svg';
  const request = new Request(`http://127.0.0.1${address}`, { headers: { range: 'bytes=5-' } });
  const reply = await relayFile(request, address, connection, 'public');
  const safe = '<svg xmlns="http://www.w3.org/2000/svg"><g/></svg>';
  expect([reply.status, await reply.text()]).toEqual([200, safe]);
  expect(reply.headers.get(lengthHeader)).toBe(String(safe.length));
});
