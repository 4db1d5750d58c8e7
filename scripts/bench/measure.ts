import { setTimeout as sleep } from 'node:timers/promises';
/** How long a task takes, in milliseconds. */
export async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export function percentile(samples: readonly number[], share: number): number {
  return (
    samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * share) - 1] ?? NaN
  );
}

/** Times a task many times, after a tenth as many runs to warm it up. */
export async function sample(
  rounds: number,
  task: (round: number) => Promise<unknown>,
): Promise<number[]> {
  const warmUps = Math.ceil(rounds / 10);
  const samples: number[] = [];
  for (let round = 0; round < warmUps + rounds; round++) {
    samples.push(await timed(() => task(round)));
  }
  return samples.slice(warmUps);
}

/** A failure must not pass for a fast answer. */
export async function read(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

const pollMilliseconds = 5;
const patienceMilliseconds = 20_000;

export async function awaitText(url: string, text: string): Promise<void> {
  const deadline = Date.now() + patienceMilliseconds;
  while (!(await read(url)).includes(text)) {
    if (Date.now() > deadline) throw new Error(`${url} never showed what was published.`);
    await sleep(pollMilliseconds);
  }
}
