import type { NextConfig } from 'next';
import { addCompileHints } from './compile-hint';
import { securityHeaders } from './security-headers';

/** What the engine needs of Next, for a site's `next.config.ts` to spread. */
export const engineConfig: NextConfig = {
  poweredByHeader: false,
  transpilePackages: ['monomer'],
  agentRules: false,
  devIndicators: false,
  turbopack: {
    // Next would look for a lockfile to tell, and does not know npm-shrinkwrap.json.
    root: process.cwd(),
    // Gives a font's address, to preload it by. Without the condition, style sheets lose theirs.
    rules: { '*.woff2': { type: 'asset', condition: { query: '?address' } } },
  },
  compiler: { runAfterProductionCompile: addCompileHints },
  // `npm test` checks the types, and a start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // On disk, cached pages would outlive the record of their invalidation, which is in memory.
    isrFlushToDisk: false,
    // By default a public page is also sent the styles of islands and routes that it never shows.
    cssChunking: { type: 'graph', requestCost: 50_000 },
  },
  // Pictures are resized by the CMS. Next's own route for that would fill the disk without bound.
  images: { unoptimized: true },
  // Keeps the title and the canonical link in the head, for every client.
  htmlLimitedBots: /.*/,
  headers: securityHeaders,
};
