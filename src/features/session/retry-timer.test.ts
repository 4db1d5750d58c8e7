import { afterEach, expect, test, vi } from 'vitest';
import { retryTimer } from './retry-timer';

afterEach(() => void vi.useRealTimers());

test('waits double up to half a minute, and a success ends them', () => {
  vi.useFakeTimers({ now: 0 });
  const seconds: number[] = [];
  const report = retryTimer(() => {
    seconds.push(Date.now() / 1000);
    report(seconds.length < 6);
  });
  report(true);
  report(false);
  report(true);
  vi.runAllTimers();
  expect(seconds).toEqual([2, 6, 14, 30, 60, 90]);
});
