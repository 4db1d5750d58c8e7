import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../tests/support/programs';
import { givenSecret, storedSecret } from './secrets';
import { isPublic } from './settings';

test.each(['', '\n', 'abc', '\0'.repeat(64)])('a stored token of %j stops the start', (damaged) => {
  const dataDir = tempFolder();
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const name = 'CONTENTFUL_MANAGEMENT_TOKEN';
  const secret = storedSecret(dataDir, name);
  const file = path.join(dataDir, 'secrets', name);

  writeFileSync(file, `${secret}\r\n`);
  expect(storedSecret(dataDir, name)).toBe(secret);
  writeFileSync(file, damaged);
  expect(() => storedSecret(dataDir, name)).toThrow(`${name} in ${file}`);
});

test('a secret that will do on a laptop is too short in public', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('NEXTAUTH_SECRET', 'session-secret');
  expect(givenSecret('NEXTAUTH_SECRET', false)).toBe('session-secret');
  expect(() => givenSecret('NEXTAUTH_SECRET', true)).toThrow('needs at least 32');
  vi.stubEnv('NEXTAUTH_SECRET', 'abc');
  expect(() => givenSecret('NEXTAUTH_SECRET', false)).toThrow('has 3 characters');
});

test.each([
  [{}, false],
  [{ HOST: '::1', SITE_URL: 'http://localhost:3000' }, false],
  [{ HOST: '0.0.0.0' }, true],
  [{ SITE_URL: 'https://localhost.example' }, true],
])('with %j, the site is public: %s', (variables, expected) => {
  expect(isPublic(variables)).toBe(expected);
});
