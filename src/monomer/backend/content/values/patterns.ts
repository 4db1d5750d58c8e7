import { createContext, Script } from 'node:vm';
import type { Pattern } from '../../../shared/values/rules';
import { serviceLimits } from '../limits';

const sandbox = createContext({});
const test = new Script('new RegExp(pattern, flags).test(text)');

export function isValidPattern({ pattern, flags }: Pattern): boolean {
  try {
    new RegExp(pattern, flags ?? '');
    return true;
  } catch {
    return false;
  }
}

/** Nothing, if the pattern is broken or backtracks for so long that it would stall the service. */
export function matches({ pattern, flags }: Pattern, text: string): boolean | undefined {
  Object.assign(sandbox, { pattern, flags: flags ?? '', text });
  const timeout = serviceLimits.patternMs;
  for (let tries = 0; tries < 2; tries++) {
    const before = process.cpuUsage();
    try {
      return test.runInContext(sandbox, { timeout }) === true;
    } catch {
      // Time that ran out with next to no work done was lost to a machine that stood still.
      if (process.cpuUsage(before).user / 1000 > timeout / 10) break;
    }
  }
  return undefined;
}
