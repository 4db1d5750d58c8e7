import { cpSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { launch, monomer, ownVariables, tempFolder } from './programs';

const left = /^(\.git|\.next|\.data|node_modules|test-results|docs)$|tsbuildinfo$/;

/** A copy of this project that a test may change, with a data folder of its own. */
export async function scratchProject() {
  const cwd = tempFolder();
  cpSync('.', cwd, { recursive: true, filter: (source) => !left.test(source) });
  symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
  const variables = await ownVariables();
  onTestFinished(() => {
    for (const folder of [cwd, variables.DATA_DIR]) rmSync(folder, { recursive: true });
  });
  return {
    cwd,
    variables,
    monomer: (...parameters: string[]) => monomer(parameters, variables, { cwd }),
    async npx(...parameters: string[]) {
      const program = launch(parameters, { npm_config_loglevel: 'error' }, { cwd }, 'npx');
      return { status: await program.ended, output: program.output };
    },
  };
}
