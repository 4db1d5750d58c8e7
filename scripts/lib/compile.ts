import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

/** The output lies outside the project, so it names each package by its whole address. */
const packagesByAddress: Plugin = {
  name: 'packages by address',
  setup(bundler) {
    bundler.onResolve({ filter: /^[@\w]/ }, ({ path: name, kind }) =>
      kind === 'entry-point' ? undefined : { path: import.meta.resolve(name), external: true },
    );
  },
};

/**
 * Compiles a service into a folder that lasts as long as this process. Running it from its
 * TypeScript would keep a compiler in memory beside it, at about 60 MB.
 */
export async function compile(module: URL): Promise<string> {
  const source = fileURLToPath(module);
  const folder = mkdtempSync(path.join(tmpdir(), 'monomer-code-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const outdir = path.join(folder, path.basename(path.dirname(source)));
  await build({
    entryPoints: [source],
    outdir,
    outExtension: { '.js': '.mjs' },
    // What is imported on first use stays unloaded until then.
    splitting: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    define: { 'import.meta.url': JSON.stringify(module.href) },
    plugins: [packagesByAddress],
  });
  return path.join(outdir, `${path.parse(source).name}.mjs`);
}
