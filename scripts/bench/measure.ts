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

/** One line of a report: the median and p95, and the median as a multiple of a baseline's. */
export function summary(
  samples: readonly number[],
  baseline: readonly number[],
): Record<string, number> {
  const median = percentile(samples, 0.5);
  return {
    'median ms': Math.round(median),
    'p95 ms': Math.round(percentile(samples, 0.95)),
    '× baseline': Number((median / percentile(baseline, 0.5)).toFixed(1)),
  };
}
