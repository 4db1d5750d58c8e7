import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCdnSeconds } from '../../../engine/connection';
import { LocalPages } from './local-pages';
import { cdnPolicy, keyOf, secondsToKeep } from './sharing-rules';

const publicPage = { 'x-nextjs-cache': 'HIT', 'cache-control': 's-maxage=3600' };

function response(headers: Record<string, string | undefined>, statusCode = 200, url = '/') {
  return { statusCode, req: { url }, getHeader: (name: string) => headers[name] };
}

describe('memory keeps', () => {
  test('a page that Next shares, for a minute at most', () => {
    expect(secondsToKeep(response(publicPage))).toBe(60);
    expect(secondsToKeep(response({ ...publicPage, 'cache-control': 's-maxage=2' }))).toBe(2);
  });

  test.each([
    ['that Next does not cache', { 'x-nextjs-cache': undefined }],
    ['that is being renewed', { 'x-nextjs-cache': 'STALE' }],
    ['with a cookie', { 'set-cookie': 'a=b' }],
    ['that is private', { 'cache-control': 'private, s-maxage=60' }],
    ['with no lifetime', { 'cache-control': undefined }],
    ['that only claims to be a built file', { 'cache-control': 'max-age=9, immutable' }],
  ])('no response %s', (_name, headers) => {
    expect(secondsToKeep(response({ ...publicPage, ...headers }))).toBe(0);
  });

  test.each([206, 304, 308, 404, 500])('no %i', (status) => {
    expect(secondsToKeep(response(publicPage, status))).toBe(0);
  });
});

test.each([
  { method: 'POST', headers: {} },
  { method: 'GET', headers: { rsc: '1' } },
  { method: 'GET', headers: { range: 'bytes=0-9' } },
  { method: 'GET', headers: { cookie: 'a=b; __prerender_bypass=c' } },
  { method: 'GET', headers: {}, url: '/'.padEnd(3000, 'a') },
])('memory answers no $method with $headers', (request) => {
  expect(keyOf(request)).toBeUndefined();
});

test('a CDN may keep only what Next shares, and never for longer', () => {
  expect(cdnPolicy(response(publicPage), readCdnSeconds('300'))).toContain('s-maxage=300,');
  expect(cdnPolicy(response(publicPage), 9000)).toContain('s-maxage=3600,');
  expect(cdnPolicy(response({ 'cache-control': 'private, no-store' }), 60)).toBeUndefined();
  expect(() => readCdnSeconds('1m')).toThrow('CDN_SECONDS');
});

test('however renders and publishes interleave, the pages held are exactly the current ones', () => {
  const tags = fc.subarray(['a', 'b', 'c', 'd'], { minLength: 1 });
  const step = fc.tuple(fc.constantFrom('begin', 'end', 'publish'), tags);
  const run = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const pages = new LocalPages();
    const renders: { tags: string[]; at: number; isOver?: true; isOutdated?: true }[] = [];
    for (const [action, some] of steps) {
      const open = renders.find(({ isOver }) => !isOver);
      if (action === 'begin') renders.push({ tags: some, at: pages.position });
      if (action === 'end' && open) {
        pages.offer(String(renders.indexOf(open)), { ...open, packed: Buffer.of(1) }, open.at);
        open.isOver = true;
      }
      if (action === 'publish') {
        pages.expire(some);
        for (const render of renders) {
          if (render.tags.some((tag) => some.includes(tag))) render.isOutdated = true;
        }
      }
      expect(renders.map((_, index) => !!pages.get(String(index)))).toEqual(
        renders.map(({ isOver, isOutdated }) => !!isOver && !isOutdated),
      );
    }
  });
  fc.assert(run, { seed: 9, numRuns: 200 });
});
