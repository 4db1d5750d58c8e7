import timers from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ChangeQueue } from './queue';

beforeEach(() => {
  vi.useFakeTimers();
  // A module mock would miss a queue that an earlier file of this worker has loaded.
  vi.spyOn(timers, 'setTimeout').mockImplementation(
    (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function recordingQueue() {
  const service = { isDown: false, events: [] as unknown[] };
  const record = async (event: unknown) => {
    if (service.isDown) throw new Error('Down');
    service.events.push(event);
  };
  const queue = new ChangeQueue((changes) => record(changes.size));
  const add = (id: string) => void queue.add(new Map([[id, { id, type: 'product' }]]));
  return { service, add };
}

test('a burst is applied in a few batches', async () => {
  const { service, add } = recordingQueue();
  for (let id = 0; id < 500; id++) {
    add(String(id));
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  expect(service.events).toEqual([200, 200, 100]);
});

test('changes are kept while the service is down', async () => {
  const { service, add } = recordingQueue();
  service.isDown = true;
  add('a');
  await vi.advanceTimersByTimeAsync(10_000);
  add('b');
  expect(service.events).toEqual([]);
  service.isDown = false;
  await vi.runAllTimersAsync();
  expect(service.events).toEqual([1, 1]);
});
