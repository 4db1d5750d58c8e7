import { readFileSync } from 'node:fs';

/** The most memory that the backend started by this process has held, in MB. It needs Linux. */
export function backendPeakMegabytes(): number {
  if (process.platform !== 'linux') return NaN;
  const children = (pid: string): string[] =>
    readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  const backend = children(String(process.pid))
    .flatMap(children)
    .find((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('backend/main'));
  const [, kilobytes] =
    /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${backend}/status`, 'utf8')) ?? [];
  return Math.round(Number(kilobytes) / 1024);
}
