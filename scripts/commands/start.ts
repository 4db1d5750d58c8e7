import { buildIfNeeded } from '../lib/build';
import { supervise } from '../lib/processes';
import { startServices } from '../lib/services';

export function start(): Promise<void> {
  return supervise((processes) =>
    startServices(processes, 'production', (backend) => buildIfNeeded(processes, backend)),
  );
}
