import { UserError } from '../../src/monomer/shared/user-error';
import { buildIfNeeded, typeErrors } from '../lib/build';
import { supervise } from '../lib/processes';

export function build({ strict }: { strict?: boolean }): Promise<void> {
  return supervise(async (processes) => {
    await buildIfNeeded(processes);
    const errors = await typeErrors(processes);
    if (errors && strict) throw new UserError(errors);
    if (errors) console.error(errors);
  });
}
