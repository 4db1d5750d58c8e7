import { installIfNeeded } from '../lib/install.mjs';

installIfNeeded();
(await import('tsx/esm/api')).register();
await import('./publishing.js');
await import('./studio-lists.js');
await import('./keystrokes.js');
