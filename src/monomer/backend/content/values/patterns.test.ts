import { Script } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { matches } from './patterns';

afterEach(() => void vi.restoreAllMocks());

test('a text is not refused because the machine stood still during its check', () => {
  vi.spyOn(Script.prototype, 'runInContext').mockImplementationOnce(() => {
    throw new Error('Script execution timed out.');
  });
  expect(matches({ pattern: '^[a-z]+$' }, 'about')).toBe(true);
});

test('a pattern that is broken, or backtracks without end, gives no answer', () => {
  expect(matches({ pattern: '(' }, 'about')).toBeUndefined();
  expect(matches({ pattern: '^(a+)+$' }, `${'a'.repeat(60)}!`)).toBeUndefined();
});
