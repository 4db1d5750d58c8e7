// A browser compiles a function when it is first called, which holds up taps while React starts.
// V8's hint has it compile a whole file beforehand, on another thread, as the file arrives.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

const hint = '//# allFunctionsCalledOnLoad\n';

/** Only for React and Next themselves. Of other files, too little runs at the start. */
export async function addCompileHints({ distDir }: { distDir: string }): Promise<void> {
  const manifest = await readFile(path.join(distDir, 'build-manifest.json'), 'utf8');
  const { rootMainFiles }: { rootMainFiles: string[] } = JSON.parse(manifest);
  for (const name of rootMainFiles) {
    const file = path.join(distDir, name);
    const code = await readFile(file, 'utf8');
    if (!code.startsWith(hint)) await writeFile(file, hint + code);
  }
}
