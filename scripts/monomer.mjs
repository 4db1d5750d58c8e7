#!/usr/bin/env node
import { installIfNeeded } from './lib/install.mjs';

installIfNeeded(process.argv[2] === 'test' ? 'all' : 'site');
(await import('tsx/esm/api')).register();
await import('./cli.js');
