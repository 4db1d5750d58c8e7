import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sweepFiles } from '../src/monomer/backend/content/assets/stored-files';
import { ContentService } from '../src/monomer/backend/content/service';
import { freshBackend, picture, scratchFolder } from './protocol/support';
import { monomer } from './support/programs';
import { hasS3Server, startS3 } from './support/s3-server';

const urlOf = (asset) => `http:${asset.fields.file['en-US'].url}`;
const bytesAt = async (url, headers = {}) =>
  Buffer.from(await (await fetch(url, { headers })).arrayBuffer());
const secretIn = (dataDir) => readFileSync(path.join(dataDir, 'secrets/NEXTAUTH_SECRET'), 'utf8');

describe.skipIf(!hasS3Server)('files in a bucket (needs SeaweedFS, as `weed` on the PATH)', () => {
  let s3;
  beforeAll(async () => void (s3 = await startS3()));
  afterAll(() => s3?.stop());

  async function sweep(place) {
    const service = await ContentService.open({ ...place, spaceId: 'local' });
    await sweepFiles(service, Date.now() + 40 * 24 * 3_600_000);
    await service.close();
    return service.files;
  }

  test('are served whole, in ranges and resized, with none on the disk', async () => {
    const cms = await freshBackend({ filesUrl: s3.urlOf('served') });
    const bytes = randomBytes(9_000_000);
    const film = urlOf(await cms.addAsset('film', bytes, 'video/mp4', 'a.mp4'));
    expect((await bytesAt(film)).equals(bytes)).toBe(true);
    expect(await bytesAt(film, { range: 'bytes=5-9' })).toEqual(bytes.subarray(5, 10));
    const photo = urlOf(await cms.addAsset('photo', await picture(200, 100)));
    expect((await sharp(await bytesAt(`${photo}?w=50`)).metadata()).height).toBe(25);
    expect(existsSync(path.join(cms.dataDir, 'files'))).toBe(false);
  });

  test('are swept by their own store, and never by another with the same address', async () => {
    const filesUrl = s3.urlOf('swept');
    const cms = await freshBackend({ filesUrl });
    const kept = urlOf(await cms.addAsset('kept', await picture(1, 1)));
    await cms.management.upload.create({}, { file: Buffer.from('unused') });
    const unused = Buffer.from(
      await crypto.subtle.digest('SHA-256', Buffer.from('unused')),
    ).toString('hex');
    const stranger = await sweep({ dataDir: await scratchFolder(), filesUrl });
    expect(await stranger.sizeOf(unused)).toBe(6);
    expect(await (await sweep({ dataDir: cms.dataDir, filesUrl })).sizeOf(unused)).toBeUndefined();
    expect((await fetch(kept)).status).toBe(200);
  });

  test('move to the bucket and back by backup and restore, with the secrets', async () => {
    const [first, second, neighbour, third] = await Promise.all(
      [1, 2, 3, 4].map(() => scratchFolder()),
    );
    const FILES_URL = s3.urlOf('moved');
    const run = async (DATA_DIR, variables, ...parameters) => {
      const { status, output } = await monomer(parameters, {
        DATA_DIR,
        SITE_URL: 'http://localhost',
        ...variables,
      });
      expect(status, output).toBe(0);
    };
    const cms = await freshBackend({ dataDir: first });
    const bytes = await picture(3, 3);
    const { pathname } = new URL(urlOf(await cms.addAsset('photo', bytes)));
    const [out, back] = ['out', 'back'].map((name) => path.join(first, `${name}.tar.gz`));
    await run(first, {}, 'preview:url');
    await run(first, {}, 'backup', out);
    await run(second, { FILES_URL }, 'restore', out);
    await run(neighbour, { FILES_URL }, 'preview:url');
    await run(second, { FILES_URL }, 'backup', back);
    await run(third, {}, 'restore', back);

    expect(new Set([first, second, neighbour, third].map(secretIn)).size).toBe(1);
    expect(existsSync(path.join(second, 'files'))).toBe(false);
    for (const place of [{ dataDir: second, filesUrl: FILES_URL }, { dataDir: third }])
      expect(await bytesAt((await freshBackend(place)).origin + pathname)).toEqual(bytes);
  }, 180_000);

  test('machines that start together agree on their secrets', async () => {
    const folders = await Promise.all([1, 2, 3].map(() => scratchFolder()));
    const FILES_URL = s3.urlOf('together');
    await Promise.all(folders.map((DATA_DIR) => monomer(['preview:url'], { DATA_DIR, FILES_URL })));
    expect(new Set(folders.map(secretIn)).size).toBe(1);
  });

  test('a wrong key is named, without its secret, and an upload is refused as passing', async () => {
    const FILES_URL = `http://monomer:hunter2@${s3.origin}/site/wrong`;
    const { status, output } = await monomer(['preview:url'], {
      DATA_DIR: await scratchFolder(),
      FILES_URL,
    });
    expect([status, output]).toEqual([
      1,
      `The bucket at http://${s3.origin}/site/wrong answered 403 SignatureDoesNotMatch. Check FILES_URL.`,
    ]);
    const { origin, tokens } = await freshBackend({ filesUrl: FILES_URL });
    const headers = {
      authorization: `Bearer ${tokens.management}`,
      'content-type': 'application/octet-stream',
    };
    expect(
      (await fetch(`${origin}/spaces/local/uploads`, { method: 'POST', headers, body: 'x' }))
        .status,
    ).toBe(503);
  });
});
