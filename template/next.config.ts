import { engineConfig, searchRewrites } from 'monomer/config';
import type { NextConfig } from 'next';
import config from './src/site.config';

export default { ...engineConfig, rewrites: searchRewrites(config) } satisfies NextConfig;
