import { readFileSync } from 'node:fs';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { buildIfNeeded, typeErrors } from '../lib/build';
import { acceptDeploys } from '../lib/deploy-channel';
import { supervise, type Processes } from '../lib/processes';
import { ServedBuilds } from '../lib/served-builds';
import { Services } from '../lib/services';
import { localOrigin } from '../lib/settings';

/** It has Monomer's version, and those of the packages that the running code has loaded. */
function ownManifest(): string {
  const text = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  const { version, dependencies }: Record<string, unknown> = JSON.parse(text);
  return JSON.stringify([version, dependencies]);
}

async function serve(processes: Processes): Promise<void> {
  const [services, builds] = [new Services(processes, 'production'), new ServedBuilds()];
  const manifest = ownManifest();
  let served = '';
  await services.start(async (backend) => {
    await buildIfNeeded(processes, backend);
    return (served = builds.add());
  });

  await acceptDeploys(builds.folder, async (flags, report) => {
    if (ownManifest() !== manifest)
      throw new UserError('Monomer was upgraded. Run "npx monomer build", then restart the site.');
    let next = '';
    try {
      report('Building, while the site serves…');
      await processes.monomer('codegen', '--check');
      await processes.monomer('build', '--strict');
      next = builds.add(served);
      report(await processes.monomer('deploy-model', ...flags));
      await services.serveBackend();
      await services.prepareContent([]);
      await services.serveSite(next);
    } catch (error) {
      if (next) builds.remove(next);
      throw new UserError(`${messageOf(error)}\nThe site goes on serving its earlier build.`);
    }
    builds.remove(served);
    served = next;
    return `The new build serves ${localOrigin(services.settings)}.`;
  });
  // A restart must not leave a site down, so errors are no refusal, and nobody waits for them.
  const checking = typeErrors(processes).catch(messageOf);
  console.log(`Ready at ${localOrigin(services.settings)}`);
  const errors = await checking;
  if (errors && !processes.isStopping) console.error(errors);
}

export function start(): Promise<void> {
  return supervise(serve);
}
