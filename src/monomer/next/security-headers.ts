// The headers that Next adds to every response. They are fixed when the site is built.
import type { NextConfig } from 'next';
import { contentfulAppOrigins } from '../engine/preview/protocol';

/** Sources by directive of the content security policy, such as `'script-src': [origin]`. */
export type Sources = Readonly<Record<string, readonly string[]>>;

type HeaderRules = NonNullable<NextConfig['headers']>;

const self = "'self'";
const none = "'none'";
const inline = "'unsafe-inline'";

const standard: Sources = {
  'default-src': [self],
  // Next's scripts are inline, and a cached page can have no nonce. React's debugging needs eval.
  'script-src': [
    self,
    inline,
    ...(process.env.NODE_ENV === 'development' ? ["'unsafe-eval'"] : []),
  ],
  'script-src-attr': [none],
  'style-src': [self, inline],
  'img-src': [self, 'data:', 'blob:'],
  'font-src': [self, 'data:'],
  'media-src': [self],
  'connect-src': [self],
  'frame-src': [self, 'https://www.youtube-nocookie.com', 'https://open.spotify.com'],
  'object-src': [none],
  'base-uri': [none],
  'form-action': [self],
  'frame-ancestors': [none],
};

const previewFramers = [self, 'http://127.0.0.1:*', 'http://localhost:*', ...contentfulAppOrigins];

const everywhere = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'strict-origin-when-cross-origin',
  'permissions-policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
  'cross-origin-opener-policy': 'same-origin',
};

/** For a file that somebody uploaded, which must not run as this site. */
export function uploadPolicy(contentType: string | null): string {
  // Browsers show no PDF in a sandbox.
  if (contentType === 'application/pdf') return "frame-ancestors 'self'";
  return "default-src 'none'; style-src 'unsafe-inline'; sandbox";
}

function policy(...additions: Sources[]): { 'content-security-policy': string } {
  const sources = { ...standard };
  for (const [directive, added] of additions.flatMap((each) => Object.entries(each))) {
    const kept = (sources[directive] ?? []).filter((source) => source !== none);
    sources[directive] = [...new Set([...kept, ...added])];
  }
  const directives = Object.entries(sources).map((parts) => parts.flat().join(' '));
  return { 'content-security-policy': directives.join('; ') };
}

/** The standard headers, with more sources allowed, for `headers` in `next.config.ts`. */
export function securityHeadersWith(added: Sources): HeaderRules {
  // Of two rules that match a path, the later wins.
  const rules: Record<string, Record<string, string>> = {
    '/:path*': everywhere,
    // These two relay files, and set `uploadPolicy`, which a header from here would replace.
    '/:path((?!assets/|api/account/).*)': policy(added),
    '/:path((?!assets/|api/account/).*\\.pdf)': policy(added, { 'object-src': [self] }),
    '/:path((?!assets/|preview/).*)': added['frame-ancestors'] ? {} : { 'x-frame-options': 'DENY' },
    // PREVIEW_ORIGIN is not known yet, so the Studio's page narrows this itself.
    '/studio/:path*': policy(added, { 'frame-src': ['http:', 'https:'] }),
    '/preview/:path*': {
      ...policy(added, { 'frame-ancestors': previewFramers }),
      'x-robots-tag': 'noindex, nofollow',
      // Its address holds a token, which opens draft files here and must reach no other site.
      'referrer-policy': 'same-origin',
    },
  };
  return () =>
    Object.entries(rules)
      .map(([source, headers]) => ({
        source,
        headers: Object.entries(headers).map(([key, value]) => ({ key, value })),
      }))
      .filter(({ headers }) => headers.length > 0);
}

export const securityHeaders: HeaderRules = securityHeadersWith({});
