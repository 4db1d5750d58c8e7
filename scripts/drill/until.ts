import { setTimeout as delay } from 'node:timers/promises';

/** Waits for something to become true, and gives the milliseconds that it took. */
export async function until(
  what: string,
  isTrue: () => boolean | Promise<boolean>,
  patienceMs = 60_000,
): Promise<number> {
  const start = Date.now();
  while (!(await isTrue())) {
    if (Date.now() - start > patienceMs) throw new Error(`Waited in vain until ${what}.`);
    await delay(50);
  }
  return Date.now() - start;
}
