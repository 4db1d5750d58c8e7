import { installIfNeeded } from '../lib/install.mjs';

const benchmarks = [
  'publishing',
  'studio-lists',
  'keystrokes',
  'search',
  'product-import',
  'accounts',
  'portal',
];
const [, , chosen] = process.argv;
if (chosen && ![...benchmarks, 'generate'].includes(chosen)) {
  console.error(`Name one of ${benchmarks.join(', ')} or generate, or none to run them all.`);
  process.exit(1);
}

installIfNeeded();
(await import('tsx/esm/api')).register();
for (const name of chosen ? [chosen] : benchmarks) await import(`./${name}.js`);
