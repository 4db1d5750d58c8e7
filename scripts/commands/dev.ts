import { statSync, readdirSync, watch } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../src/monomer/shared/user-error';
import { supervise, type Processes } from '../lib/processes';
import { Services } from '../lib/services';
import { localOrigin } from '../lib/settings';

const settleMilliseconds = 300;
const configFile = path.resolve('src/site.config.ts');
const serverFile = path.resolve('src/site.server.ts');

/** The work that changed files call for, beyond what Next reloads by itself. */
type Need = 'model' | 'services';

/** Node's own recursive watch follows files, and loses one that an editor saves by renaming. */
function watchFolder(folder: string, onChange: (file: string) => void): void {
  const inner = new Set<string>();
  function enter(name: string): void {
    const file = path.join(folder, name);
    if (!statSync(file, { throwIfNoEntry: false })?.isDirectory()) inner.delete(name);
    else if (inner.size < inner.add(name).size) watchFolder(file, onChange);
  }
  readdirSync(folder).forEach(enter);
  watch(folder, { persistent: false }, (_event, name) => {
    if (!name) return;
    enter(name);
    onChange(path.join(folder, name));
  });
}

function needsOf(file: string, services: Services): Need[] {
  if (file === configFile) return ['model', 'services'];
  if (file.endsWith('.graphql')) return ['model'];
  return file === serverFile || services.isMadeOf(file) ? ['services'] : [];
}

async function develop(processes: Processes): Promise<void> {
  const services = new Services(processes, 'development');
  const codegen = async (): Promise<void> => console.log(await processes.monomer('codegen'));
  const due = new Set<Need>();

  async function follow(): Promise<void> {
    const needs = new Set(due);
    due.clear();
    if (needs.size === 0 || processes.isStopping) return;
    async function renewCode(): Promise<void> {
      if (needs.has('model')) await codegen();
      if (needs.has('services')) await services.serveBackend();
    }
    try {
      await services.prepareContent(['--content'], renewCode());
      if (needs.has('services')) await services.serveSite('.');
      console.log('The change is in effect.');
    } catch (error) {
      console.error(messageOf(error));
      // The change that mends it may be to another file.
      for (const need of needs) due.add(need);
    }
  }

  let runs = services.start(() => codegen().then(() => '.'));
  let timer: NodeJS.Timeout | undefined;
  const onChange = (needs: Need[]): void => {
    if (needs.length === 0) return;
    for (const need of needs) due.add(need);
    clearTimeout(timer);
    timer = setTimeout(() => void (runs = runs.then(follow, () => undefined)), settleMilliseconds);
  };
  watchFolder('migrations', () => onChange(['model']));
  watchFolder(path.resolve('src'), (file) => onChange(needsOf(file, services)));
  watch('.', { persistent: false }, (_event, name) => {
    if (name && /\.config\.\w+$/.test(name)) onChange(['services']);
  });
  await runs;
  const origin = localOrigin(services.settings);
  console.log(`Ready at ${origin}`);
  // Next compiles a page when it is first asked for, which can begin before the browser is open.
  await fetch(origin, { method: 'HEAD' }).catch(() => undefined);
}

export function dev(): Promise<void> {
  return supervise(develop);
}
