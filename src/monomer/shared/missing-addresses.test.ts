import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isKeepable } from './missing-addresses';

test.each([
  '/old-page',
  '/es/productos/ácido-cítrico-50',
  '/blog/2024/05/12/launch',
  '/About-Us.html',
  '/index.php',
  '/products/peg-40',
])('%s is kept', (path) => {
  expect(isKeepable(path)).toBe(true);
});

test.each([
  '/ana@example.org',
  '/ana%40example.org',
  '/a?b',
  '/a;jsessionid=1',
  '/call/+55 11 98765-4321',
  '/cpf/123.456.789-09',
  '/.env',
  `/${'a/'.repeat(101)}`,
])('%s is not', (path) => {
  expect(isKeepable(path)).toBe(false);
});

test('no path with a key in it is kept', () => {
  const bytes = fc.uint8Array({ minLength: 16, maxLength: 48 }).map((each) => Buffer.from(each));
  const keys = fc.noBias(
    fc.oneof(
      fc.uuid(),
      bytes.map((each) => each.toString('hex')),
      bytes.map((each) => each.toString('base64url')),
    ),
  );
  fc.assert(
    fc.property(keys, (key) => !isKeepable(`/reset/${key}`)),
    { seed: 1, numRuns: 500 },
  );
});
