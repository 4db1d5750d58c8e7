import { vi } from 'vitest';

/** Stops the date while work runs, so that what it schedules for soon is not due before it ends. */
export async function withDateHeld<Result>(work: () => Promise<Result>) {
  vi.useFakeTimers({ toFake: ['Date'] });
  try {
    return await work();
  } finally {
    vi.useRealTimers();
  }
}
