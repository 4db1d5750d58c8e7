// Plain JavaScript with no dependency, since it runs before any is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The development dependencies that the site does not need in order to run. */
export const testTools = [
  '@axe-core/playwright',
  '@next/eslint-plugin-next',
  '@playwright/test',
  '@types/autocannon',
  '@types/oidc-provider',
  'autocannon',
  'contentful',
  'dependency-cruiser',
  'eslint',
  'eslint-plugin-react-hooks',
  'fast-check',
  'iconv-lite',
  'knip',
  'oidc-provider',
  'postal-mime',
  'smtp-server',
  'typescript-eslint',
  'vitest',
];

/**
 * @typedef {{ version?: string, optional?: boolean, dev?: boolean, devDependencies?: Record<string, string> }} Locked
 * @param {string} lockfile
 * @returns {Record<string, Locked>}
 */
function packagesIn(lockfile) {
  const file = path.join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/**
 * The parameters of npm that bring an install up to the lockfile. Nothing if it is there.
 * @param {'site' | 'all'} purpose
 * @param {Record<string, Locked>} locked
 * @param {Record<string, Locked>} installed
 * @returns {string | undefined}
 */
export function installation(purpose, { '': own, ...locked }, installed) {
  const needsAll = purpose === 'all' || 'node_modules/vitest' in installed;
  const ofSite = Object.entries(own?.devDependencies ?? {}).filter(
    ([name]) => !testTools.includes(name),
  );
  const mayLack = (/** @type {string} */ place) =>
    !needsAll && locked[place]?.dev && !ofSite.some(([name]) => place === `node_modules/${name}`);
  const isComplete = Object.entries(locked).every(([place, { version, optional }]) =>
    place in installed ? installed[place]?.version === version : optional || mayLack(place),
  );
  if (isComplete) return undefined;
  if (!needsAll) {
    const names = ofSite.map(([name, version]) => `${name}@${version}`).join(' ');
    return `install --no-save --omit=dev --save-prod ${names}`;
  }
  // `ci` empties the folder first, from under a site that may be running.
  return Object.keys(installed).length > 0 ? 'install --no-save --include=dev' : 'ci --include=dev';
}

/**
 * Installs the pinned packages in a checkout that lacks any. As a dependency, it does nothing.
 * @param {'site' | 'all'} purpose
 */
export function installIfNeeded(purpose = 'all') {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19))) {
    const wanted = 'Node 20 from 20.19, Node 22 from 22.13, or Node 24 or later';
    console.error(`Monomer needs ${wanted}, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (root.split(path.sep).includes('node_modules')) return;

  const installed = packagesIn('node_modules/.package-lock.json');
  const parameters = installation(purpose, packagesIn('npm-shrinkwrap.json'), installed);
  if (!parameters) return;

  console.error('Installing packages…');
  const command = `npm ${parameters} --prefer-offline --no-audit --no-fund --loglevel=error`;
  // Its output goes to stderr, so that a command's own stays readable by a program.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
