// How a new project gets Monomer: from where this copy came, and never by a registry's name.
import { execFile } from 'node:child_process';
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';

export const packageRoot = fileURLToPath(new URL('../../..', import.meta.url));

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

/** The git URL that this copy was installed from; else a tarball of it, which the project keeps. */
async function sourceFor(folder: string): Promise<string> {
  const installed = await readLock(path.join(packageRoot, '../.package-lock.json')).catch(
    () => undefined,
  );
  const resolved = installed?.packages['node_modules/monomer']?.resolved;
  if (resolved?.startsWith('git')) return resolved;
  const vendor = path.join(folder, 'vendor');
  await mkdir(vendor);
  const { stdout } = await promisify(execFile)(
    'npm',
    ['pack', '--silent', '--pack-destination', vendor],
    { cwd: packageRoot, shell: process.platform === 'win32' },
  );
  return `file:vendor/${stdout.trim()}`;
}

/** Its package.json, and a lockfile that pins what Monomer was tested with. */
export async function packageFiles(folder: string, name: string): Promise<Record<string, string>> {
  const { packages } = await readLock(path.join(packageRoot, 'npm-shrinkwrap.json'));
  const versions = shared.map((each) => [each, packages[`node_modules/${each}`]?.version]);
  const dependencies = { ...Object.fromEntries(versions), monomer: await sourceFor(folder) };
  const install = 'npm install --prefer-offline --no-audit --no-fund';
  const scripts = {
    prestart: install,
    start: 'exec monomer start',
    pretest: install,
    test: 'monomer codegen --check && next typegen && tsc',
    predev: install,
    dev: 'exec monomer dev',
  };
  const pinned = Object.fromEntries(Object.entries(packages).filter(([, { dev }]) => !dev));
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    'package.json': json({ name, private: true, type: 'module', scripts, dependencies }),
    'package-lock.json': json({
      name,
      lockfileVersion: 3,
      requires: true,
      packages: { ...pinned, '': { name, dependencies } },
    }),
    '.npmrc': 'omit-lockfile-registry-resolved=true\n',
    '.prettierrc.json': json({ singleQuote: true, printWidth: 100 }),
    '.gitignore': [
      'node_modules/',
      '.next/',
      '.data/',
      '.env*',
      'next-env.d.ts',
      '*.tsbuildinfo',
      '',
    ].join('\n'),
  };
}
