import { spawn, type SpawnOptions } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';

export function tempFolder() {
  return mkdtempSync(path.join(tmpdir(), 'monomer-'));
}

async function listening(port: number) {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/**
 * A port that stays free until the caller uses it. It is below those that the system hands out, and
 * this process listens on a twin of it until it ends, so that no other test takes it.
 */
export async function freePort() {
  for (let tries = 0; tries < 1000; tries++) {
    const port = randomInt(11_000, 21_000);
    const probe = (await listening(port + 10_000)) && (await listening(port));
    if (!probe) continue;
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error('No port between 11000 and 21000 is free.');
}

/** Starts Node on a script, with these variables over the test's own. */
export function launch(
  parameters: string[],
  variables = {},
  options: SpawnOptions = {},
  executable = process.execPath,
) {
  // Playwright forces colour and its own loader on its workers.
  const { FORCE_COLOR, NODE_OPTIONS, SITE_URL, ...inherited } = process.env;
  const child = spawn(executable, parameters, {
    ...options,
    env: { ...inherited, ...variables },
  });
  const ended = once(child, 'close').then(() => child.exitCode);
  const program = {
    output: '',
    ended,
    /** Resolves once the program has printed this, and fails with its output if it ends first. */
    async printed(text: string) {
      while (!program.output.includes(text)) {
        if (child.exitCode !== null) throw new Error(`It ended early:\n${program.output}`);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (text) => (program.output += text));
  return program;
}

const command = path.resolve('scripts/monomer.mjs');

export function launchMonomer(parameters: string[], variables = {}, options: SpawnOptions = {}) {
  return launch([command, ...parameters], variables, options);
}

/** Runs a command of `monomer` to its end. */
export async function monomer(...parameters: Parameters<typeof launchMonomer>) {
  const program = launchMonomer(...parameters);
  return { status: await program.ended, output: program.output.trim() };
}

/** The variables of a site and backend that share nothing with any other. */
export async function ownVariables() {
  const [PORT, BACKEND_PORT] = await Promise.all([freePort(), freePort()]);
  // Empty, so that the servers which `.env` may name are left alone.
  const servers = { DATABASE_URL: '', FILES_URL: '', REDIS_URL: '' };
  return {
    PORT: String(PORT),
    BACKEND_PORT: String(BACKEND_PORT),
    DATA_DIR: tempFolder(),
    ...servers,
  };
}
