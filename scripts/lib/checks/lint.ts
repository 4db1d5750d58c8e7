import { existsSync } from 'node:fs';
import { failureOf } from './run-script';

const eslint = 'node_modules/eslint/bin/eslint.js';

/** The linter and its rules are the project's own. */
export async function lintProblems(): Promise<string[]> {
  if (!existsSync(eslint)) return ['ESLint is not installed. Run "npm install --include=dev".'];
  return failureOf(eslint, '--max-warnings', '0', '.');
}
