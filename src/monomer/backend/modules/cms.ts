import { z } from 'zod';
import type { Variables } from '../../engine/connection';
import { fetchPatiently } from '../../shared/retrying';
import type { Tokens } from '../http/tokens';
import { log } from '../log';
import { AccountError } from './errors';

export interface CmsOptions {
  variables: Variables;
  /** The content service of this process. Without it, `variables` name a hosted one. */
  embedded?: {
    origin: () => string;
    /** Needs no connection, so it still answers while the backend drains. */
    fetch: (request: Request) => Response | Promise<Response>;
    spaceId: string;
    tokens: Tokens;
  };
}

function unavailable(cause: unknown): AccountError {
  log.error({ err: cause }, 'The account service could not read the CMS');
  return new AccountError(502, 'The content service cannot be used now. Try again shortly.');
}

/** Published content, read over the delivery API whether the CMS is embedded or hosted. */
export class Cms {
  constructor(private readonly options: CmsOptions) {}

  async query<Data>(query: string, variables: object, data: z.ZodType<Data>): Promise<Data> {
    const { embedded, variables: settings } = this.options;
    const origin = embedded?.origin() ?? `https://graphql.${settings.CONTENTFUL_DOMAIN}`;
    const space = embedded?.spaceId ?? settings.CONTENTFUL_SPACE_ID;
    const environment = settings.CONTENTFUL_ENVIRONMENT || 'master';
    const token = embedded?.tokens.delivery ?? settings.CONTENTFUL_DELIVERY_TOKEN;
    try {
      if (!embedded && !settings.CONTENTFUL_DOMAIN) throw new Error('CONTENTFUL_DOMAIN is unset.');
      const url = `${origin}/content/v1/spaces/${space}/environments/${environment}`;
      const call = {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ query, variables }),
      };
      const response = await (embedded
        ? embedded.fetch(new Request(url, call))
        : fetchPatiently(url, { ...call, isRepeatable: true }));
      if (!response.ok) throw new Error(`It answered ${response.status}: ${await response.text()}`);
      return z.object({ data }).parse(await response.json()).data;
    } catch (error) {
      throw unavailable(error);
    }
  }

  /** An imported asset may name any host, and only the CMS's own are fetched from. */
  holds(url: string): boolean {
    const address = URL.parse(url);
    const { embedded } = this.options;
    if (embedded) return address?.origin === embedded.origin();
    return address?.protocol === 'https:' && address.hostname.endsWith('.ctfassets.net');
  }

  /** The limit is on the wait for an answer. A long download may take its time. */
  async file(url: string, range: string | null): Promise<Response> {
    try {
      const headers: Record<string, string> = range ? { range } : {};
      const response = await fetchPatiently(url, {
        headers,
        redirect: 'error',
        isRepeatable: true,
        streams: true,
      });
      if (response.ok || response.status === 416) return response;
      await response.body?.cancel();
      throw new Error(`A file was answered with ${response.status}.`);
    } catch (error) {
      throw unavailable(error);
    }
  }
}
