import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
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

/** Gives the path of a script, once all of its files are there. */
export type Script = () => string;

/**
 * Compiles a service into a folder that is removed when this process ends. Running it from its
 * TypeScript would keep a compiler in memory beside it, at about 60 MB.
 */
export async function compile(module: URL, folder: string): Promise<Script> {
  const source = fileURLToPath(module);
  const outdir = path.join(folder, path.basename(path.dirname(source)));
  rmSync(outdir, { recursive: true, force: true });
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const { outputFiles } = await build({
    write: false,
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
  return () => {
    mkdirSync(outdir, { recursive: true });
    for (const file of outputFiles)
      if (!existsSync(file.path)) writeFileSync(file.path, file.contents);
    return path.join(outdir, `${path.parse(source).name}.mjs`);
  };
}
