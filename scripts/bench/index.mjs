import { installIfNeeded } from '../lib/install.mjs';

installIfNeeded();
(await import('tsx/esm/api')).register();
await import(process.argv[2] === 'generate' ? './generate.js' : './run.js');
