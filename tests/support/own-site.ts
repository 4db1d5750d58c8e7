import { withStore } from '../../scripts/lib/accounts';
import { pageWebhook, registerWebhook } from '../../scripts/lib/prepare-content';
import { prepareSearch, searchWebhook } from '../../scripts/lib/search';
import { searchVariables, settingsOf } from './backend';
import { expect, test as base } from './browser';
import { freePort, launch } from './programs';
import { startEmptyQuimora } from './quimora';

export { expect };

export const webhookSecret = 'w'.repeat(64);

/** One process of the built site, reading a backend through its relay. */
export async function startSiteProcess(
  quimora: Awaited<ReturnType<typeof startEmptyQuimora>>,
  variables: Record<string, string> = {},
) {
  const { connection, tokens } = quimora.backend;
  const environment = variables.CONTENTFUL_ENVIRONMENT ?? 'master';
  const port = variables.PORT ?? (await freePort());
  const origin = `http://127.0.0.1:${port}`;
  const server = launch(['--import', 'tsx', 'src/monomer/next/server/main.ts'], {
    NODE_ENV: 'production',
    HOST: '127.0.0.1',
    PORT: port,
    SITE_URL: origin,
    LOCAL_ORIGIN: origin,
    BACKEND_PORT: quimora.relay.port,
    CONTENTFUL_SPACE_ID: connection.spaceId,
    CONTENTFUL_DELIVERY_TOKEN: tokens.delivery,
    CONTENTFUL_MANAGEMENT_TOKEN: tokens.management,
    CONTENTFUL_PREVIEW_TOKEN: tokens.preview,
    CONTENTFUL_WEBHOOK_SECRET: webhookSecret,
    NEXTAUTH_SECRET: 'session-secret',
    ...searchVariables,
    ...variables,
  });

  const get = async (path: string, init?: RequestInit) => {
    const response = await fetch(origin + path, { redirect: 'manual', ...init });
    const { status, headers } = response;
    const cache = headers.get('x-nextjs-cache');
    return {
      status,
      headers,
      cache,
      location: headers.get('location'),
      html: await response.text(),
    };
  };
  // Only `master` has the site's model. On another environment it answers, but is never ready.
  await expect
    .poll(() => get('/api/health').catch(() => server.output), { timeout: 50_000 })
    .toMatchObject({ status: environment === 'master' ? 200 : 503 });

  return { origin, server, get };
}

/** The built site on a backend of its own, for tests that publish content or break the CMS. */
export async function startOwnSite(environment = 'master', variables = {}) {
  const quimora = await startEmptyQuimora({ ...process.env, NEXTAUTH_SECRET: 'session-secret' });
  const { connection, management } = quimora.backend;
  const { origin, server, get } = await startSiteProcess(quimora, {
    CONTENTFUL_ENVIRONMENT: environment,
    ...variables,
  });
  await registerWebhook(management, { connection, secret: () => webhookSecret }, origin);

  return {
    ...quimora,
    origin,
    server,
    get,
    /** Builds the search indexes, which follow every change from then on. */
    async startIndexing() {
      await prepareSearch(settingsOf(quimora.backend));
      const settings = { connection, secret: () => webhookSecret };
      await registerWebhook(management, settings, origin, searchWebhook);
    },
    /** Returns once the site has had the webhook of every earlier change. */
    async settled() {
      const webhook = `${pageWebhook.id}-${connection.environment}`;
      await withStore(quimora.backend, ({ reader }) => {
        const waiting = reader.selectFrom('outbox').select('topic').where('webhook', '=', webhook);
        return expect.poll(() => waiting.execute(), { timeout: 30_000 }).toEqual([]);
      });
    },
  };
}

export const test = base.extend<object, { site: Awaited<ReturnType<typeof startOwnSite>> }>({
  site: [
    async ({}, provide) => {
      const site = await startOwnSite();
      await provide(site);
      await site.server.stop();
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: async ({ site }, provide) => {
    site.relay.reset();
    await provide(site.origin);
  },
});
