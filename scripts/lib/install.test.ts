import { expect, test } from 'vitest';
import { installation } from './install.mjs';

const next = { 'node_modules/next': { version: '16.0.0' } };
const swiper = { 'node_modules/swiper': { version: '14.0.0', dev: true } };
const vitest = { 'node_modules/vitest': { version: '4.0.0', dev: true } };
const locked = {
  '': { devDependencies: { swiper: '14.0.0', vitest: '4.0.0' } },
  'node_modules/other-system': { version: '1.0.0', optional: true },
  ...next,
  ...swiper,
  ...vitest,
};
const forSite = 'install --no-save --omit=dev --save-prod swiper@14.0.0';

test('a start installs what the site uses, once', () => {
  expect(installation('site', locked, {})).toBe(forSite);
  expect(installation('site', locked, next)).toBe(forSite);
  expect(installation('site', locked, { ...next, ...swiper })).toBeUndefined();
});

test('the tests add their tools without emptying the folder', () => {
  expect(installation('all', locked, {})).toBe('ci --include=dev');
  expect(installation('all', locked, { ...next, ...swiper })).toBe(
    'install --no-save --include=dev',
  );
  expect(installation('all', locked, { ...next, ...swiper, ...vitest })).toBeUndefined();
});

test('after a pull, a start keeps the tools of whoever had them', () => {
  const older = { 'node_modules/next': { version: '15.0.0' }, ...swiper };
  expect(installation('site', locked, older)).toBe(forSite);
  expect(installation('site', locked, { ...older, ...vitest })).toBe(
    'install --no-save --include=dev',
  );
});
