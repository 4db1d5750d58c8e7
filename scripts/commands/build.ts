import { buildIfNeeded } from '../lib/build';
import { supervise } from '../lib/processes';

export function build(): Promise<void> {
  return supervise(buildIfNeeded);
}
