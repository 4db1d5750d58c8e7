import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import cluster from 'node:cluster';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { UserError } from '../../src/monomer/shared/user-error';

const restartMilliseconds = 1000;
const stopMilliseconds = 8000;
export const typeScript = ['--import', import.meta.resolve('tsx')];
/**
 * On a large machine V8 lets a heap grow to four times what is in use, and keeps much room for
 * new objects. This sets no ceiling.
 */
const thriftyHeap = ['--heap-growing-percent=30', '--max-semi-space-size=8'];
const command = fileURLToPath(new URL('../monomer.mjs', import.meta.url));

// Workers accept from the port themselves, with no detour through this process.
cluster.schedulingPolicy = cluster.SCHED_NONE;

async function end(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const force = setTimeout(() => child.kill('SIGKILL'), stopMilliseconds);
  child.kill('SIGTERM');
  await once(child, 'exit');
  clearTimeout(force);
}

export interface Service {
  name: string;
  /** Gives its path, once all of its files are there. */
  script: () => string;
  env: NodeJS.ProcessEnv;
  /** Its successor opens the same port before it closes it. */
  handsOver?: boolean;
}

/** The child processes of one command, which all end with it. */
export class Processes {
  private readonly children = new Map<ChildProcess, string>();
  /** By name. Only these are started again when they end. */
  private readonly serving = new Map<string, ChildProcess>();
  isStopping = false;

  /** Runs a script to its end. Its output is shown only if it fails. */
  async run(
    name: string,
    script: string,
    parameters: string[],
    options: Pick<ForkOptions, 'env' | 'execArgv'> = {},
  ): Promise<string> {
    const child = this.own(name, () =>
      fork(script, parameters, { execArgv: [], ...options, silent: true }),
    );
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (text) => (output += text));
    await once(child, 'close');
    if (child.exitCode !== 0) throw new UserError(`${name} failed.\n${output.trim()}`);
    return output.trim();
  }

  /** In a process of its own, because this one keeps the project's modules as it first read them. */
  monomer(subcommand: string, ...parameters: string[]): Promise<string> {
    return this.run(`monomer ${subcommand}`, command, [subcommand, ...parameters]);
  }

  /**
   * Starts a service in place of any of its name, waits until it says that it is ready, and restarts
   * it if it ever ends. It may load at once, and is told to open its port after `gate`.
   */
  async serve(service: Service, gate?: Promise<void>): Promise<void> {
    const { name, handsOver } = service;
    const before = this.serving.get(name);
    if (before && !handsOver) {
      this.serving.delete(name);
      await end(before);
    }
    const child = this.own(name, () => launch(service));
    const exit = once(child, 'exit');
    const said = (word: string): Promise<boolean> =>
      new Promise((resolve) => child.on('message', (text) => text === word && resolve(true)));
    const [loaded, ready] = [said('loaded'), said('ready')];
    await gate;
    void loaded.then(() => child.connected && child.send('open'));
    const isReady = await Promise.race([ready, exit.then(() => false)]);
    if (!isReady) throw new UserError(`The ${name} did not start.`);
    this.serving.set(name, child);
    void exit.then(() => this.restart(service, child));
    if (!before?.connected) return;
    before.send('retire');
    await once(before, 'exit');
  }

  /** Runs a module that loads at once, works after `gate`, and sends the cause if it fails. */
  async complete(module: URL, parameters: string[], gate?: Promise<void>): Promise<void> {
    const child = this.own('preparation', () =>
      fork(fileURLToPath(module), parameters, { execArgv: typeScript }),
    );
    const closed = once(child, 'close');
    let cause = 'The content could not be made ready.';
    try {
      await Promise.all([gate, Promise.race([once(child, 'message'), closed])]);
    } catch (error) {
      await end(child);
      throw error;
    }
    child.on('message', (text: string) => (cause = text));
    if (child.connected) child.send('begin');
    await closed;
    if (child.exitCode !== 0) throw new UserError(cause);
  }

  /** Ends the backend last, since the requests that the site is finishing may need it. */
  async stop(): Promise<void> {
    this.isStopping = true;
    const running = (): ChildProcess[] => [...this.children.keys()];
    await Promise.all(
      running()
        .filter((child) => this.children.get(child) !== 'backend')
        .map(end),
    );
    await Promise.all(running().map(end));
  }

  private async restart(service: Service, ended: ChildProcess): Promise<void> {
    await sleep(restartMilliseconds);
    if (this.isStopping || this.serving.get(service.name) !== ended) return;
    console.error(`The ${service.name} ended. Starting it again.`);
    await this.serve(service).catch(() => {
      if (!this.serving.has(service.name)) this.serving.set(service.name, ended);
      return this.restart(service, ended);
    });
  }

  private own(name: string, start: () => ChildProcess): ChildProcess {
    if (this.isStopping) throw new UserError('Stopped.');
    const child = start();
    this.children.set(child, name);
    child.once('exit', () => this.children.delete(child));
    return child;
  }
}

function launch({ script, env, handsOver }: Service): ChildProcess {
  if (!handsOver) return fork(script(), [], { env, execArgv: thriftyHeap });
  cluster.setupPrimary({ exec: script(), args: [], execArgv: thriftyHeap });
  return cluster.fork(env).process;
}

/** Gives `launch` a set of processes that stop on a signal, or if it throws. */
export async function supervise(launch: (processes: Processes) => Promise<void>): Promise<void> {
  const processes = new Processes();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => {
      if (!processes.isStopping) void processes.stop().then(() => process.exit());
    });
  }
  try {
    await launch(processes);
  } catch (error) {
    if (processes.isStopping) return;
    await processes.stop();
    throw error;
  }
}
