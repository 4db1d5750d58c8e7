import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from './connection';
import { processState } from './process-state';

/** A little over a second, since calls do not arrive as evenly as they leave. */
const windowMilliseconds = 1100;

/** By origin, when the latest calls left or will leave. All of a process's clients share it. */
const departures = processState('managementPace', () => new Map<string, number[]>());

/** Waits until one more call fits the CMS's limit. A burst within the limit does not wait. */
export async function managementTurn({
  managementOrigin,
  managementPerSecond: limit,
}: Connection): Promise<void> {
  if (!limit) return;
  const latest = departures.get(managementOrigin) ?? [];
  const now = performance.now();
  const turn = Math.max(now, (latest.at(-limit) ?? -Infinity) + windowMilliseconds);
  departures.set(managementOrigin, [...latest, turn].slice(-limit));
  if (turn > now) await sleep(turn - now);
}
