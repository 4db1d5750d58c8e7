import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProcess } from './memory';

/** In hundredths of a second. */
function timeUsed(): number {
  const pids = ['server/main', 'backend/main'].flatMap((text) => findProcess(text) ?? []);
  return pids
    .flatMap(
      (pid) =>
        readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 13) ?? [],
    )
    .reduce((sum, ticks) => sum + Number(ticks), 0);
}

/** Waits until the site and the backend have done what they had left, such as indexing. */
export async function untilIdle(): Promise<void> {
  for (let before = -Infinity; timeUsed() - before > 20; await sleep(3000)) before = timeUsed();
}
