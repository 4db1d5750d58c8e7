import { readFileSync } from 'node:fs';

function childrenOf(pid: string): string[] {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
}

/** The process below this one whose command line holds a text. It needs Linux. */
export function findProcess(text: string): string | undefined {
  if (process.platform !== 'linux') return undefined;
  const children = childrenOf(String(process.pid));
  return [...children, ...children.flatMap(childrenOf)].find((pid) =>
    readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(text),
  );
}

/** A process's resident memory: `VmRSS` now, or `VmHWM` at its most. */
export function megabytesOf(pid: string | undefined, figure: 'VmRSS' | 'VmHWM'): number {
  if (!pid) return NaN;
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
}

/** The most that each process of the running `monomer start` has held. */
export function peakMegabytes(): Record<'supervisor' | 'site' | 'backend', number> {
  const peak = (text: string): number => megabytesOf(findProcess(text), 'VmHWM');
  return {
    supervisor: peak('monomer.mjs'),
    site: peak('server/main'),
    backend: peak('backend/main'),
  };
}
