// What this folder takes from Next that Next does not document. Each row names the file of ours
// that relies on it, so that an upgrade which moves it fails here and not before a visitor.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

const require = createRequire(import.meta.url);
const sourceOf = (file: string) => readFileSync(require.resolve(`next/dist/${file}`), 'utf8');

test('Next is the release against which these uses were read', () => {
  expect(require('next/package.json').version).toBe('16.5.3');
});

test.each([
  [
    'page-handler',
    'server/lib/incremental-cache/index.js',
    /Symbol\.for\('@next\/cache-handlers'\)/,
  ],
  ['page-handler', 'server/lib/incremental-cache/index.js', /\.FetchCache/],
  ['page-handler', 'lib/constants.js', /NEXT_CACHE_TAGS_HEADER = 'x-next-cache-tags'/],
  ['page-handler', 'server/response-cache/types.js', /IncrementalCacheKind\["APP_PAGE"\]/],
  [
    'page-handler',
    'server/response-cache/index.js',
    /set\(key, incrementalResponseCacheEntry\.value/,
  ],
  ['page-cache', 'lib/constants.js', /NEXT_CACHE_TAG_MAX_ITEMS = 128/],
  ['built-config', 'server/config.js', /__NEXT_PRIVATE_STANDALONE_CONFIG/],
  ['built-config', 'server/base-server.js', /experimental\.validateRSCRequestHeaders/],
  ['app-routes', 'shared/lib/constants.js', /'routes-manifest\.json'/],
  ['app-routes', 'shared/lib/constants.js', /'prerender-manifest\.json'/],
  ['app-routes', 'shared/lib/constants.js', /'app-path-routes-manifest\.json'/],
  ['sharing-rules', 'build/templates/app-page-runtime.js', /'x-nextjs-cache'/],
  ['sharing-rules', 'server/api-utils/index.js', /`__prerender_bypass`/],
  ['sharing-rules', 'lib/constants.js', /'x-prerender-revalidate'/],
])('%s relies on %s having %s', (_ours, file, pattern) => {
  expect(pattern.test(sourceOf(file))).toBe(true);
});

test('the cache that page-handler extends has the methods that it overrides', () => {
  const { prototype } = require('next/dist/server/lib/incremental-cache/file-system-cache').default;
  expect(Object.getOwnPropertyNames(prototype)).toEqual(
    expect.arrayContaining(['get', 'set', 'revalidateTag']),
  );
});

test('shared-request and sharing-rules know every header by which the router asks', () => {
  const {
    FLIGHT_HEADERS,
    NEXT_RSC_UNION_QUERY,
  } = require('next/dist/client/components/app-router-headers');
  expect(NEXT_RSC_UNION_QUERY).toBe('_rsc');
  expect(FLIGHT_HEADERS.toSorted()).toEqual([
    'next-hmr-refresh',
    'next-router-prefetch',
    'next-router-segment-prefetch',
    'next-router-state-tree',
    'rsc',
  ]);
});
