import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Processes } from './processes';

const inputs = [
  'src',
  'codegen/generated',
  'next.config.ts',
  'tsconfig.json',
  'npm-shrinkwrap.json',
  'package-lock.json',
];
const unbundled = /\.(test|spec)\.tsx?$|^src.(monomer.(backend|next.server)|site\.server\.ts)/;
const stampFile = '.next/sources.sha256';

export const nextCommand = createRequire(import.meta.url).resolve('next/dist/bin/next');

function filesIn(input: string): string[] {
  if (!statSync(input).isDirectory()) return [input];
  return readdirSync(input).flatMap((name) => filesIn(path.join(input, name)));
}

function hashSources(): string {
  const files = inputs.filter((input) => existsSync(input)).flatMap(filesIn);
  const hash = createHash('sha256');
  for (const file of files.filter((each) => !unbundled.test(each)).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/**
 * Builds the site, unless the last build was of the same sources. It waits for `gate`, so that a
 * start which is refused leaves alone the build of the site that is running.
 */
export async function buildIfNeeded(processes: Processes, gate?: Promise<void>): Promise<void> {
  const sources = hashSources();
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === sources) return;
  await gate;
  console.log('Building the site…');
  const env = { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' } as const;
  await processes.run('The build', nextCommand, ['build'], env);
  writeFileSync(stampFile, sources);
}
