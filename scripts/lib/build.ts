import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { typeScript, type Processes } from './processes';

const folders = ['src', 'codegen/generated'];
/** Such as `next.config.ts`, `postcss.config.mjs` and the lockfile. */
const settingsFiles = /\.config\.\w+$|^(tsconfig|npm-shrinkwrap|package-lock)\.json$|^\.postcssrc/;
const tests = /\.(test|spec)\.tsx?$/;
const unbundled = /^src.(monomer.(backend|next.server)|site\.server\.ts)/;
const stampFile = '.next/sources.sha256';
const typeErrorsFile = '.next/type-errors.txt';
const typeCheck = fileURLToPath(new URL('./type-check.ts', import.meta.url));

export const nextCommand = createRequire(import.meta.url).resolve('next/dist/bin/next');

function filesIn(input: string): string[] {
  if (!statSync(input).isDirectory()) return [input];
  return readdirSync(input).flatMap((name) => filesIn(path.join(input, name)));
}

function sourceFiles(): string[] {
  const inputs = [...folders, ...readdirSync('.').filter((name) => settingsFiles.test(name))];
  const files = inputs.filter((input) => existsSync(input)).flatMap(filesIn);
  return files.filter((file) => !tests.test(file)).sort();
}

function hashOf(files: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function stored(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/**
 * Builds the site, unless the last build was of the same sources. It waits for `gate`, so that a
 * start which is refused says so at once.
 */
export async function buildIfNeeded(processes: Processes, gate?: Promise<void>): Promise<void> {
  const sources = hashOf(sourceFiles().filter((file) => !unbundled.test(file)));
  if (stored(stampFile) === sources) return;
  await gate;
  console.log('Building the site…');
  const env = { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' } as const;
  await processes.run('The build', nextCommand, ['build'], { env });
  writeFileSync(stampFile, sources);
}

/** The compiler's errors in the site that was built. They are kept until the sources change. */
export async function typeErrors(processes: Processes): Promise<string> {
  const sources = hashOf(sourceFiles());
  if (!stored(typeErrorsFile).startsWith(sources)) {
    console.log('Checking the types…');
    const errors = await processes.run('The type check', typeCheck, [], { execArgv: typeScript });
    writeFileSync(typeErrorsFile, sources + errors);
    if (!errors) console.log('This build has no type errors.');
  }
  const errors = stored(typeErrorsFile).slice(sources.length);
  return errors && `${errors}\nThis build has type errors, so blocks may fail or lack fields.`;
}
