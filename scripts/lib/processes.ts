import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { UserError } from '../../src/monomer/shared/user-error';
import type { Script } from './compile';

const restartMilliseconds = 1000;
const stopMilliseconds = 8000;
const typeScript = ['--import', import.meta.resolve('tsx')];
/** On a large machine V8 lets a heap grow to four times what is in use. This sets no ceiling. */
const thriftyHeap = ['--heap-growing-percent=30'];

async function end(child: ChildProcess): Promise<void> {
  const force = setTimeout(() => child.kill('SIGKILL'), stopMilliseconds);
  child.kill('SIGTERM');
  await once(child, 'exit');
  clearTimeout(force);
}

/** The child processes of one command, which all end with it. */
export class Processes {
  private readonly children = new Map<ChildProcess, string>();
  isStopping = false;

  /** Runs a script to its end. Its output is shown only if it fails. */
  async run(
    name: string,
    script: string,
    parameters: string[],
    env = process.env,
  ): Promise<string> {
    const child = this.fork(name, script, parameters, { env, silent: true, execArgv: [] });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (text) => (output += text));
    await once(child, 'close');
    if (child.exitCode !== 0) throw new UserError(`${name} failed.\n${output.trim()}`);
    return output.trim();
  }

  /**
   * Starts a service, waits until it says that it is ready, and restarts it if it ever ends. It may
   * load at once, and is told to open its port after `gate`.
   */
  async serve(
    name: string,
    script: Script,
    env: NodeJS.ProcessEnv,
    gate?: Promise<void>,
  ): Promise<void> {
    const child = this.fork(name, script(), [], { env, execArgv: thriftyHeap });
    const exit = once(child, 'exit');
    const ready = once(child, 'message');
    await gate;
    if (child.connected) child.send('open');
    const isReady = await Promise.race([ready.then(() => true), exit.then(() => false)]);
    if (!isReady) throw new UserError(`The ${name} did not start.`);
    void exit.then(() => this.restart(name, script, env));
  }

  /** Runs a module that loads at once, works after `gate`, and sends the cause if it fails. */
  async complete(module: URL, gate?: Promise<void>): Promise<void> {
    const child = this.fork('preparation', fileURLToPath(module), [], { execArgv: typeScript });
    const closed = once(child, 'close');
    let cause = 'The content could not be made ready.';
    await Promise.all([gate, Promise.race([once(child, 'message'), closed])]);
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

  private async restart(name: string, script: Script, env: NodeJS.ProcessEnv): Promise<void> {
    await sleep(restartMilliseconds);
    if (this.isStopping) return;
    console.error(`The ${name} ended. Starting it again.`);
    await this.serve(name, script, env).catch(() => this.restart(name, script, env));
  }

  private fork(
    name: string,
    script: string,
    parameters: string[],
    options: ForkOptions,
  ): ChildProcess {
    if (this.isStopping) throw new UserError('Stopped.');
    const child = fork(script, parameters, options);
    this.children.set(child, name);
    child.once('exit', () => this.children.delete(child));
    return child;
  }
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
