// Contentful serves a space's embargoed files only to an address that is signed with an asset key.
import { sign } from 'hono/jwt';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { fetchPatiently } from './retrying';

export interface Embargo {
  /** The origins whose files need a signature. */
  origins: readonly string[];
  /** Where the Preview API makes keys. Its keys sign drafts too. */
  keyUrl: string;
}

const keySeconds = 6 * 60 * 60;
const assetKey = z.object({ policy: z.string(), secret: z.string() });

/** A key is renewed when half of its time is over. */
const keys = new LRUCache<string, z.infer<typeof assetKey>, string>({
  max: 4,
  ttl: (keySeconds / 2) * 1000,
  async fetchMethod(keyUrl, _stale, { context: token }) {
    const reply = await fetchPatiently(keyUrl, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ expiresAt: Math.floor(Date.now() / 1000) + keySeconds }),
      isRepeatable: true,
    });
    if (!reply.ok) throw new Error(`The CMS answered ${reply.status} when asked for an asset key.`);
    return assetKey.parse(await reply.json());
  },
});

export function hostedEmbargo(domain: string, spaceId: string, environment: string): Embargo {
  return {
    origins: hostedAssetOrigins(domain, 'secure.'),
    keyUrl: `https://preview.${domain}/spaces/${spaceId}/environments/${environment}/asset_keys`,
  };
}

export function hostedAssetOrigins(domain: string, subdomain = ''): string[] {
  const assetDomain = domain.replace('contentful.com', 'ctfassets.net');
  return ['images', 'assets', 'videos', 'downloads'].map(
    (kind) => `https://${kind}.${subdomain}${assetDomain}`,
  );
}

/** An address that the CMS will answer. One that is not embargoed stays as it is. */
export async function signedAddress(
  address: string | URL,
  embargo: Embargo | undefined,
  previewToken: () => string,
): Promise<URL> {
  const url = new URL(address);
  if (!embargo?.origins.includes(url.origin)) return url;
  const { policy, secret } = await keys.forceFetch(embargo.keyUrl, { context: previewToken() });
  url.searchParams.set('policy', policy);
  url.searchParams.set('token', await sign({ sub: url.origin + url.pathname }, secret, 'HS256'));
  return url;
}
