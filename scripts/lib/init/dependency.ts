// How a new project gets Monomer: from where this copy came, and never by a registry's name.
import { execFile } from 'node:child_process';
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';
import { messageOf, UserError } from '../../../src/monomer/shared/user-error';

export const packageRoot = fileURLToPath(new URL('../../..', import.meta.url));

export function partPath(name: string): string {
  return path.join(packageRoot, 'template-parts', name);
}

/** What the project's own files import. They must be the versions that the engine runs on. */
const shared = [
  '@apollo/client',
  'contentful-migration',
  'next',
  'react',
  'react-dom',
  'typescript',
];

const lockfile = z.looseObject({
  packages: z.record(
    z.string(),
    z.looseObject({
      resolved: z.string().optional(),
      dev: z.boolean().optional(),
      version: z.string().optional(),
    }),
  ),
});

async function readLock(file: string): Promise<z.infer<typeof lockfile>> {
  return lockfile.parse(JSON.parse(await readFile(file, 'utf8')));
}

async function npm(parameters: string[], cwd: string): Promise<string> {
  const shell = process.platform === 'win32';
  return (await promisify(execFile)('npm', parameters, { cwd, shell })).stdout.trim();
}

/** The git URL that this copy was installed from; else a tarball of it, which the project keeps. */
async function sourceFor(folder: string): Promise<string> {
  const installed = await readLock(path.join(packageRoot, '../.package-lock.json')).catch(
    () => undefined,
  );
  const resolved = installed?.packages['node_modules/monomer']?.resolved;
  if (resolved?.startsWith('git')) return resolved;
  const vendor = path.join(folder, 'vendor');
  await mkdir(vendor);
  return `file:vendor/${await npm(['pack', '--silent', '--pack-destination', vendor], packageRoot)}`;
}

/** What the project's `eslint.config.mjs` needs. */
const linters = ['eslint', 'eslint-plugin-react-hooks', 'typescript-eslint'];

/** Its package.json, and the start of a lockfile that pins what Monomer was tested with. */
export async function packageFiles(folder: string, name: string): Promise<Record<string, string>> {
  const { packages } = await readLock(path.join(packageRoot, 'npm-shrinkwrap.json'));
  const pinned = (names: string[]): Record<string, string | undefined> =>
    Object.fromEntries(names.map((each) => [each, packages[`node_modules/${each}`]?.version]));
  const needs = {
    dependencies: pinned([...shared, 'monomer'].sort()),
    devDependencies: pinned(linters),
  };
  needs.dependencies.monomer = await sourceFor(folder);
  // Each version of npm writes a lockfile in its own way, so a start must not save one.
  const install = 'npm install --no-save --prefer-offline --no-audit --no-fund';
  const scripts = {
    prestart: install,
    start: 'exec monomer start',
    pretest: `${install} --include=dev`,
    test: 'monomer test',
    predev: install,
    dev: 'exec monomer dev',
  };
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    'package.json': json({ name, private: true, type: 'module', scripts, ...needs }),
    'package-lock.json': json({
      name,
      lockfileVersion: 3,
      requires: true,
      packages: { ...packages, '': { name, ...needs } },
    }),
    '.npmrc': 'omit-lockfile-registry-resolved=true\n',
  };
}

/** Lets npm add Monomer to the lockfile and drop what the project has no use for. It installs nothing. */
export async function settleLockfile(folder: string): Promise<void> {
  const flags = [
    '--package-lock-only',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  await npm(['install', ...flags], folder).catch((error: unknown) => {
    throw new UserError(`npm could not write the project's lockfile. ${messageOf(error)}`);
  });
}
