import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ChangeQueue } from './queue';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
vi.mock('node:timers/promises', () => ({
  setTimeout: (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
}));

function recordingQueue() {
  const service = { isDown: false, events: [] as unknown[] };
  const record = async (event: unknown) => {
    if (service.isDown) throw new Error('Down');
    service.events.push(event);
  };
  const queue = new ChangeQueue({ apply: (changes) => record(changes.size), setBehind: record });
  return { service, add: (id: unknown) => queue.add(new Map([[String(id), 'product']])) };
}

test('a burst is applied in a few batches, each between two notes', async () => {
  const { service, add } = recordingQueue();
  for (let id = 0; id < 500; id++) {
    await add(id);
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  expect(service.events).toEqual([200, 200, 100].flatMap((size) => [true, size, false]));
});

test('a change is refused while it cannot be noted, and kept once it is', async () => {
  const { service, add } = recordingQueue();
  service.isDown = true;
  await expect(add('a')).rejects.toThrow('Down');
  service.isDown = false;
  await add('a');
  service.isDown = true;
  await vi.advanceTimersByTimeAsync(10_000);
  await add('b');
  expect(service.events).toEqual([true]);
  service.isDown = false;
  await vi.runAllTimersAsync();
  expect(service.events).toEqual([true, 1, 1, false]);
});
