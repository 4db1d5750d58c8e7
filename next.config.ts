import type { NextConfig } from 'next';

const config: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  // `npm test` checks the types; a start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  // On disk, cached pages would outlive the record of their invalidation, which is in memory.
  experimental: { isrFlushToDisk: false },
  cacheMaxMemorySize: 128 * 1024 * 1024,
};

export default config;
