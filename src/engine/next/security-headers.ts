import type { NextConfig } from 'next';
import { contentfulAppOrigins } from '../preview/protocol';

function framedBy(...origins: string[]): { key: string; value: string } {
  return { key: 'content-security-policy', value: `frame-ancestors ${origins.join(' ')}` };
}

export const securityHeaders: NextConfig['headers'] = () => [
  { source: '/:path((?!assets/).*)', headers: [framedBy("'none'")] },
  {
    source: '/preview/:path*',
    headers: [
      framedBy("'self'", 'http://127.0.0.1:*', 'http://localhost:*', ...contentfulAppOrigins),
      { key: 'x-robots-tag', value: 'noindex, nofollow' },
      // Its address holds a token.
      { key: 'referrer-policy', value: 'no-referrer' },
    ],
  },
];
