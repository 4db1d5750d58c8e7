import { UserError } from '../../src/monomer/shared/user-error';
import { acceptsDeploys, askForDeploy } from '../lib/deploy-channel';
import { runningStarts } from '../lib/served-builds';

interface Options {
  allowDestructive?: boolean;
  skip?: string[];
}

export async function deploy({ allowDestructive, skip }: Options): Promise<void> {
  const starts = runningStarts().filter(acceptsDeploys);
  if (starts.length === 0)
    throw new UserError('No site is serving from this folder. Run "npm start".');
  const flags = [allowDestructive ? ['--allow-destructive'] : [], skip ? ['--skip', ...skip] : []];
  for (const folder of starts) await askForDeploy(folder, flags.flat());
}
