// Whether each service that the site needs answers, with the keys that are set.
import {
  accountApiUrl,
  siteOrigin,
  type Connection,
  type SecretName,
} from '../../src/monomer/engine/connection';
import type { Finding } from '../../src/monomer/model/inspection/snapshot';
import { messageOf } from '../../src/monomer/shared/user-error';
import type { Settings } from './settings';

type Probe = [service: string, request: () => [url: string, headers?: Record<string, string>]];

/** It is asked for a user with no token, so its refusal shows that it works. */
const accountService = 'The account service';

function probesOf(
  { secret, hasOwnAccounts, searchOrigin, connection: usual }: Settings,
  connection: Connection,
): Probe[] {
  const { spaceId, environment, graphqlOrigin, managementOrigin } = connection;
  const place = `/spaces/${spaceId}/environments/${environment}`;
  const query = `${graphqlOrigin}/content/v1${place}?query=${encodeURIComponent('{assetCollection(limit:1){total}}')}`;
  const bearer = (name: SecretName): Record<string, string> => ({
    authorization: `Bearer ${secret(name)}`,
  });
  const probes: Probe[] = [
    ['The Management API', () => [managementOrigin + place, bearer('CONTENTFUL_MANAGEMENT_TOKEN')]],
    ['The delivery API', () => [query, bearer('CONTENTFUL_DELIVERY_TOKEN')]],
    ['The preview API', () => [query, bearer('CONTENTFUL_PREVIEW_TOKEN')]],
  ];
  // The backend's other services are there only while it runs by itself.
  const isRunning =
    connection.managementOrigin === usual.managementOrigin && searchOrigin === managementOrigin;
  if (!searchOrigin || isRunning) {
    probes.push([
      'The search service',
      () => {
        const appId = secret('ALGOLIA_APP_ID');
        const keys = {
          'x-algolia-application-id': appId,
          'x-algolia-api-key': secret('ALGOLIA_ADMIN_KEY'),
        };
        return [`${searchOrigin ?? `https://${appId}.algolia.net`}/1/indexes`, keys];
      },
    ]);
  }
  if (!hasOwnAccounts || isRunning)
    probes.push([accountService, () => [`${accountApiUrl()}/Account/Contact`]]);
  if (process.env.SITE_URL) probes.push(['The site', () => [`${siteOrigin()}/api/health`]]);
  return probes;
}

export async function checkReachability(
  settings: Settings,
  connection: Connection,
): Promise<Finding[]> {
  const checks = probesOf(settings, connection).map(
    async ([service, request]): Promise<Finding[]> => {
      try {
        const [url, headers] = request();
        const response = await fetch(url, {
          headers,
          redirect: 'manual',
          signal: AbortSignal.timeout(10_000),
        });
        await response.body?.cancel();
        if (response.ok || (service === accountService && response.status === 401)) return [];
        throw new Error(`${new URL(url).origin} answered with status ${response.status}.`);
      } catch (error) {
        const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
        return [
          {
            check: 'configuration',
            level: 'error',
            message: `${service} cannot be used: ${cause}`,
          },
        ];
      }
    },
  );
  return (await Promise.all(checks)).flat();
}
