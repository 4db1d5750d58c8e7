// Views import style sheets and JSX from packages, which Node cannot, so they are bundled first.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { registryFile } from '../project';
import { failureOf } from './run-script';

const renderer = fileURLToPath(new URL('render-blocks.tsx', import.meta.url));

const main = `import { renderProblems } from ${JSON.stringify(renderer)};
  import { registry } from './${registryFile}';
  import config from './src/site.config';

  void renderProblems(registry, config).then((problems) => {
    console.log(problems.join('\\n'));
    process.exit(problems.length > 0 ? 1 : 0);
  });`;

/** What an island would get from Next, which is not running. A first render never navigates. */
const navigation = `export * from 'next/navigation.js';
  export const useRouter = () => ({});
  export const usePathname = () => '/';
  export const useParams = () => ({});
  export const useSearchParams = () => new URLSearchParams();`;

const standIns: Plugin = {
  name: 'stand-ins',
  setup(bundler) {
    bundler.onResolve(
      { filter: /\.(css|svg|png|jpe?g|webp|avif|gif)$|^next\/navigation$/ },
      (found) => ({
        path: found.path,
        namespace: 'stand-in',
      }),
    );
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, (found) => {
      const value = found.path.endsWith('.css') ? {} : { src: '/picture', width: 1, height: 1 };
      const contents =
        found.path === 'next/navigation' ? navigation : `export default ${JSON.stringify(value)};`;
      return { contents, resolveDir: process.cwd() };
    });
  },
};

export async function blockProblems(): Promise<string[]> {
  const folder = await mkdtemp(path.join(tmpdir(), 'monomer-'));
  const outfile = path.join(folder, 'blocks.cjs');
  try {
    await build({
      stdin: { contents: main, resolveDir: process.cwd() },
      outfile,
      bundle: true,
      platform: 'node',
      jsx: 'automatic',
      keepNames: true,
      sourcemap: 'inline',
      sourcesContent: false,
      logLevel: 'silent',
      // As Next's bundler does. The module that Node would load renders no island on a server.
      alias: { 'next/dynamic': 'next/dist/shared/lib/app-dynamic' },
      plugins: [standIns],
    });
    return await failureOf('--enable-source-maps', outfile);
  } finally {
    await rm(folder, { recursive: true });
  }
}
