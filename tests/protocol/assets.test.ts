import { readdir } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sweepFiles } from '../../src/monomer/backend/content/assets/stored-files';
import { ContentService } from '../../src/monomer/backend/content/service';
import { earlierFileHeader, earlierFileKey } from '../../src/monomer/shared/earlier-files';
import { startTestBackend } from '../support/backend';
import { freePort } from '../support/programs';
import { en, freshBackend, link, listener, picture, refusal, sharedBackend } from './support';

const urlOf = (asset, locale = 'en-US') => `http:${asset.fields.file[locale].url}`;
const [red, blue] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
let flag;

const cms = sharedBackend(async ({ management, addAsset }) => {
  await management.locale.create({}, { name: 'Deutsch', code: 'de' });
  const right = { input: await picture(100, 100, '#00f'), left: 100, top: 0 };
  flag = urlOf(
    await addAsset(
      'flag',
      await sharp(await picture(200, 100, '#f00'))
        .composite([right])
        .toBuffer(),
    ),
  );
});

async function fetched(query) {
  const bytes = Buffer.from(await (await fetch(`${flag}?${query}`)).arrayBuffer());
  const { data, info } = await sharp(bytes)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixel = (x, y) => [...data.subarray((y * info.width + x) * 4).subarray(0, 4)];
  return { ...(await sharp(bytes).metadata()), pixel, size: bytes.length };
}

describe('processing', () => {
  const create = (file) => cms.management.asset.create({}, { fields: { file } });
  const described = { fileName: 'Ficha técnica?.txt', contentType: 'text/plain' };

  test('takes all locales at once, from an upload or an address', async () => {
    const upload = await cms.management.upload.create({}, { file: Buffer.from('English') });
    const host = await listener((response) => response.end('Deutsch'));
    const draft = await create({
      'en-US': { ...described, uploadFrom: link(upload.sys.id, 'Upload') },
      de: { ...described, upload: host.url },
    });
    expect(
      await refusal(cms.management.asset.publish({ assetId: draft.sys.id }, draft)),
    ).toMatchObject({ status: 422 });

    const asset = await cms.management.asset.processForAllLocales({}, draft);
    expect(asset.sys.version).toBe(3);
    expect(asset.fields.file.de).toEqual({
      ...described,
      details: { size: 7 },
      url: expect.stringMatching(/^\/\/.+\/Ficha_tecnica_\.txt$/),
    });
    expect(await (await fetch(urlOf(asset))).text()).toBe('English');
    expect(await (await fetch(urlOf(asset, 'de'))).text()).toBe('Deutsch');
  });

  test('names the cause when there is nothing to process', async () => {
    const host = await listener((response) =>
      response.writeHead(200, { 'content-length': 2 ** 31 }).write('a'),
    );
    for (const [source, cause] of [
      [{ upload: 'data:text/plain,a' }, 'Only http and https'],
      [{ upload: host.url }, 'It may have 1048576000 bytes'],
      [{ uploadFrom: link('none', 'Upload') }, 'does not exist'],
    ]) {
      const refused = await refusal(
        cms.management.asset.processForAllLocales(
          {},
          await create(en({ ...described, ...source })),
        ),
      );
      expect(refused).toMatchObject({ status: 422, message: expect.stringContaining(cause) });
    }
  });
});

describe('a file', () => {
  test('needs its whole address, keeps it through a save, and goes with its asset', async () => {
    const draft = await cms.draftAsset('brief', Buffer.from('text'), 'text/plain', 'a.txt');
    const url = urlOf(await cms.management.asset.update({ assetId: 'brief' }, draft));
    expect((await fetch(url)).status).toBe(200);
    for (const wrong of [
      url.replace(/[\da-f]{32}/, '0'.repeat(32)),
      url.replace('brief', 'flag'),
      `${url}x`,
    ]) {
      expect((await fetch(wrong)).status).toBe(404);
    }
    await cms.management.asset.delete({ assetId: 'brief' });
    expect((await fetch(url)).status).toBe(404);
  });

  test('is served in ranges, and not again to a client that has it', async () => {
    const url = urlOf(
      await cms.addAsset('digits', Buffer.from('0123456789'), 'video/mp4', 'a.mp4'),
    );
    const part = async (range) => {
      const response = await fetch(url, { headers: { range } });
      return [response.status, response.headers.get('content-range'), await response.text()];
    };
    expect(await part('bytes=2-4')).toEqual([206, 'bytes 2-4/10', '234']);
    expect(await part('bytes=-2')).toEqual([206, 'bytes 8-9/10', '89']);
    expect(await part('bytes=10-')).toEqual([416, 'bytes */10', '']);
    const etag = (await fetch(url, { method: 'HEAD' })).headers.get('etag');
    expect((await fetch(url, { headers: { 'if-none-match': etag } })).status).toBe(304);
  });

  test.each([
    ['page', 'text/html', 'attachment'],
    ['drawing', 'image/svg+xml', 'inline'],
  ])('that could hold a script is sandboxed: %s', async (id, type, disposition) => {
    const { headers } = await fetch(
      urlOf(await cms.addAsset(id, Buffer.from('<svg><script/></svg>'), type, id)),
    );
    expect(headers.get('content-security-policy')).toMatch(/^sandbox;/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('content-disposition')).toBe(disposition);
  });

  test('that no asset has is swept away after a day', async () => {
    const other = await freshBackend();
    const kept = await other.addAsset('kept', await picture(1, 1));
    await other.management.upload.create({}, { file: Buffer.from('unused') });
    const service = await ContentService.open({ ...other, spaceId: 'local' });
    const countAfter = async (hours) => {
      await sweepFiles(service, Date.now() + hours * 3_600_000);
      return (await readdir(path.join(other.dataDir, 'files'))).length;
    };
    expect([await countAfter(23), await countAfter(25)]).toEqual([2, 1]);
    await service.close();
    expect((await fetch(urlOf(kept))).status).toBe(200);
  });

  test('that is out of reach does not keep the backend from starting', async () => {
    const first = await freshBackend();
    await first.addAsset('away', await picture(1, 1));
    const filesUrl = `http://key:secret@127.0.0.1:${await freePort()}/bucket/site`;
    const second = await startTestBackend({ dataDir: first.dataDir, filesUrl });
    onTestFinished(() => second.close());
    const { data } = await second.graphql('{ assetCollection { total } }');
    expect(data).toEqual({ assetCollection: { total: 1 } });
  });

  test('that was replaced outlives the sweep, for the site alone, and can come back', async () => {
    const other = await freshBackend();
    const { asset } = other.management;
    const first = await other.addAsset('swapped', await picture(1, 1));
    const address = { assetId: 'swapped' };
    const emptied = await asset.update(address, {
      ...(await asset.unpublish(address)),
      fields: {},
    });
    const service = await ContentService.open({ ...other, spaceId: 'local' });
    await sweepFiles(service, Date.now() + 25 * 3_600_000);
    await service.close();
    const statusWith = async (token) => {
      const headers = { [earlierFileHeader]: earlierFileKey(urlOf(first), token) };
      return (await fetch(urlOf(first), { headers })).status;
    };
    expect(await statusWith(other.tokens.preview)).toBe(200);
    expect(await statusWith('guessed')).toBe(404);
    await asset.update(address, { ...emptied, fields: first.fields });
    expect((await fetch(urlOf(first))).status).toBe(200);
  });
});

describe('the Images API', () => {
  test.each([
    ['fill', '0x50', red, red],
    ['fill', '100x50', blue, blue],
    ['thumb', '40x0', red, blue],
    ['crop', '90x0', blue, blue],
  ])('fit=%s keeps the focal point %s', async (fit, point, left, right) => {
    const { pixel } = await fetched(`w=50&h=50&fit=${fit}&f=${point}`);
    // Resampling reaches three pixels beyond the crop.
    expect([pixel(3, 25), pixel(46, 25)]).toEqual([left, right]);
  });

  test.each([
    ['w=50', 50, 25],
    ['h=50', 100, 50],
    ['w=50&h=50', 50, 25],
    ['h=4000', 4000, 2000],
    ...['pad', 'fill', 'scale', 'crop', 'thumb'].map((fit) => [`w=50&h=60&fit=${fit}`, 50, 60]),
    ['w=50&h=60&fit=thumb&f=faces', 50, 60],
  ])('%s gives %i by %i', async (query, width, height) => {
    expect(await fetched(query)).toMatchObject({ width, height, format: 'png' });
  });

  test.each([
    ['w=20&h=20&fit=fill&f=left', [10, 10], red],
    ['w=20&h=20&fit=fill&f=bottom_right', [10, 10], blue],
    ['w=20&h=20&fit=crop', [9, 0], red],
    ['w=20&h=20&fit=crop&f=top_right', [0, 0], blue],
    ['w=20&h=40&fit=pad&bg=rgb:00ff00', [0, 0], [0, 255, 0, 255]],
    ['r=max&bg=rgb:00ff00', [0, 0], [0, 255, 0, 255]],
    ['r=20', [0, 0], [0, 0, 0, 0]],
    ['r=20', [20, 0], red],
  ])('%s has at %j the colour %j', async (query, [x, y], colour) => {
    expect((await fetched(query)).pixel(x, y)).toEqual(colour);
  });

  test.each([
    ['fm=jpg', { format: 'jpeg', isProgressive: false }],
    ['fm=jpg&fl=progressive', { format: 'jpeg', isProgressive: true }],
    ['fm=png&fl=png8', { format: 'png', isPalette: true }],
    ['fm=webp', { format: 'webp' }],
    ['fm=gif', { format: 'gif' }],
    ['fm=avif&w=16', { format: 'heif', compression: 'av1' }],
  ])('%s is encoded as %j', async (query, expected) => {
    expect(await fetched(query)).toMatchObject(expected);
  });

  test('a lower quality is smaller', async () => {
    expect((await fetched('fm=jpg&q=5')).size).toBeLessThan((await fetched('fm=jpg&q=100')).size);
  });

  test('equal requests share one file in the cache', async () => {
    const cached = async () => (await readdir(path.join(cms.dataDir, 'cache/images'))).length;
    const before = await cached();
    await Promise.all(['w=7&h=8', 'h=8&w=7', 'w=7&h=8&other=1'].map(fetched));
    expect(await cached()).toBe(before + 1);
  });

  test.each(['w=4001', 'w=0', 'h=1.5', 'q=101', 'fit=zoom', 'fm=bmp', 'bg=red', 'fm=webp&fl=png8'])(
    '%s is refused',
    async (query) => {
      expect((await fetch(`${flag}?${query}`)).status).toBe(400);
    },
  );

  test.each([
    ['broken', 'image/gif', 'GIF89a and then no picture'],
    [
      'vast',
      'image/svg+xml',
      '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>',
    ],
  ])('a picture that is %s is refused', async (id, type, content) => {
    const url = urlOf(await cms.addAsset(id, Buffer.from(content), type, id));
    expect((await fetch(`${url}?fm=png`)).status).toBe(400);
  });
});
