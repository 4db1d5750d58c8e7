import { installIfNeeded } from '../lib/install.mjs';

installIfNeeded();
(await import('tsx/esm/api')).register();
await import('./index.js');
