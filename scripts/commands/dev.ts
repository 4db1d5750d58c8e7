import { watch } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../src/monomer/shared/user-error';
import { supervise, type Processes } from '../lib/processes';
import { startServices } from '../lib/services';
import { readSettings } from '../lib/settings';

const command = fileURLToPath(new URL('../monomer.mjs', import.meta.url));
const settleMilliseconds = 300;

/** In a process of its own, because this one would keep the migrations as it first read them. */
async function monomer(processes: Processes, subcommand: string): Promise<void> {
  console.log(await processes.run(`monomer ${subcommand}`, command, [subcommand]));
}

async function followModel(processes: Processes): Promise<void> {
  await monomer(processes, 'codegen');
  if (readSettings().isEmbedded) await monomer(processes, 'migrate');
}

export function dev(): Promise<void> {
  return supervise(async (processes) => {
    await startServices(processes, 'development', () => monomer(processes, 'codegen'));

    let runs = Promise.resolve();
    let timer: NodeJS.Timeout | undefined;
    const queueRun = (): void => {
      runs = runs
        .then(() => followModel(processes))
        .catch((error) => console.error(messageOf(error)));
    };
    const onChange = (): void => {
      clearTimeout(timer);
      timer = setTimeout(queueRun, settleMilliseconds);
    };
    watch('migrations', onChange);
    // The folder is watched, since an editor that saves by renaming ends a watch on the file.
    watch('src', (_event, file) => file === 'site.config.ts' && onChange());
  });
}
