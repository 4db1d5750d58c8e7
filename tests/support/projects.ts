// Projects that have Monomer as a package, outside this checkout.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { launch, ownVariables } from './programs';

export async function run(cwd: string, executable: string, ...parameters: string[]) {
  const program = launch(parameters, {}, { cwd }, executable);
  expect(await program.ended, program.output).toBe(0);
  return program.output;
}

export async function packInto(folder: string) {
  const name = await run('.', 'npm', 'pack', '--silent', '--pack-destination', folder);
  return path.join(folder, name.trim());
}

/** Installs Monomer in a folder under `parent`, once for each source. */
export async function installed(parent: string, source: 'tarball' | 'git') {
  const home = path.join(parent, source);
  if (existsSync(home)) return home;
  mkdirSync(home);
  const from = source === 'git' ? `git+file://${process.cwd()}` : await packInto(home);
  writeFileSync(path.join(home, 'package.json'), '{}');
  const output = await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', from);
  expect(output).not.toContain('EBADENGINE');
  return home;
}

/** Runs a project's `npm start`, on a new data folder unless it is given that of an earlier one. */
export async function startProject(cwd: string, given: Record<string, string> = {}) {
  const variables = { ...(await ownVariables()), ...given };
  const program = launch(['start'], variables, { cwd }, 'npm');
  onTestFinished(async () => {
    await program.stop();
    rmSync(variables.DATA_DIR, { recursive: true, force: true });
  });
  await program.printed('Ready at');
  const origin = `http://127.0.0.1:${variables.PORT}`;
  async function read(url: string, status = 200) {
    const response = await fetch(new URL(url, origin));
    expect(response.status, url).toBe(status);
    return response.text();
  }
  return { variables, program, origin, read };
}

/** Writes files of a project, or changes them with a function of their text. */
export function edit(cwd: string, files: Record<string, string | ((text: string) => string)>) {
  for (const [name, change] of Object.entries(files)) {
    const file = path.join(cwd, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, typeof change === 'string' ? change : change(readFileSync(file, 'utf8')));
  }
}
