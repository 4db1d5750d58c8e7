import { setTimeout as delay } from 'node:timers/promises';
import { reportLasting } from '../database/faults';

export interface Job<Given> {
  /** The pause before each run. Every backend on a store runs it, so it must bear repeating. */
  everySeconds: number;
  run(services: Given): Promise<unknown>;
}

/** Runs a job until `signal` aborts. A failure is logged, and the next run comes as usual. */
export async function repeatJob<Given>(
  name: string,
  job: Job<Given>,
  services: Given,
  signal: AbortSignal,
): Promise<void> {
  while (await delay(job.everySeconds * 1000, true, { signal }).catch(() => false)) {
    try {
      await job.run(services);
    } catch (error) {
      reportLasting(error, `The job ${name} failed`);
    }
  }
}
