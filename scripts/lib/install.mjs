// Plain JavaScript with no dependency, since it runs before any is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const file = path.join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Installs the pinned packages in a checkout that lacks any. As a dependency, it does nothing. */
export function installIfNeeded() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19))) {
    const wanted = 'Node 20 from 20.19, Node 22 from 22.13, or Node 24 or later';
    console.error(`Monomer needs ${wanted}, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (root.split(path.sep).includes('node_modules')) return;

  const installed = packagesIn('node_modules/.package-lock.json');
  const isComplete = Object.entries(packagesIn('npm-shrinkwrap.json')).every(
    ([name, { version, optional }]) => !name || optional || installed[name]?.version === version,
  );
  if (isComplete) return;

  console.error('Installing packages…');
  const command = 'npm ci --include=dev --no-audit --no-fund --loglevel=error';
  // Its output goes to stderr, so that a command's own stays readable by a program.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
