const longestWait = 30_000;

/** Tell it each outcome. It calls `retry` after a failure, waiting twice as long each time. */
export function retryTimer(retry: () => unknown): (hasFailed: boolean) => void {
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (hasFailed) => {
    clearTimeout(timer);
    failures = hasFailed ? failures + 1 : 0;
    if (hasFailed) timer = setTimeout(retry, Math.min(1000 * 2 ** failures, longestWait));
  };
}
