import { hostedAssetOrigins, hostedEmbargo, type Embargo } from '../shared/embargoed-files';
import { isLoopback } from '../shared/loopback';
import { UserError } from '../shared/user-error';

/** Where the CMS is. The embedded backend and hosted Contentful differ in these values alone. */
export interface Connection {
  spaceId: string;
  environment: string;
  graphqlOrigin: string;
  managementOrigin: string;
  uploadOrigin: string;
  /** The only origins that the site fetches pictures and files from. */
  assetOrigins: readonly string[];
  embargo?: Embargo;
  /** The least time between calls that no visitor or editor needs. Hosted calls have a quota. */
  quietSeconds: number;
  /** How many management calls the CMS takes in a second, if it has a limit. */
  managementPerSecond?: number;
}

export type Variables = Readonly<Record<string, string | undefined>>;

export const secretNames = [
  'ALGOLIA_ADMIN_KEY',
  'ALGOLIA_APP_ID',
  'ALGOLIA_SEARCH_KEY',
  'CONTENTFUL_DELIVERY_TOKEN',
  'CONTENTFUL_PREVIEW_TOKEN',
  'CONTENTFUL_MANAGEMENT_TOKEN',
  'CONTENTFUL_WEBHOOK_SECRET',
  'DEMO_PASSWORD',
  'NEXTAUTH_SECRET',
] as const;

export type SecretName = (typeof secretNames)[number];

export function requireVariable(name: string, variables: Variables = process.env): string {
  const value = variables[name];
  if (!value) throw new UserError(`${name} is not set. Set it in the environment or in .env.`);
  return value;
}

function backendOrigin(variables: Variables): string {
  return `http://127.0.0.1:${variables.BACKEND_PORT || 4000}`;
}

/** Where the account API's paths begin. */
export function accountApiUrl(variables: Variables = process.env): string {
  const url = variables.ACCOUNT_API_URL || `${backendOrigin(variables)}/api`;
  if (!URL.parse(url)?.protocol.startsWith('http')) {
    throw new UserError('ACCOUNT_API_URL must be a full address, such as https://example.com/api.');
  }
  return url.replace(/\/$/, '');
}

/** Where the embedded search service is; nothing when Algolia is hosted. */
export function searchOrigin(variables: Variables = process.env): string | undefined {
  const hosted = variables.ALGOLIA_HOSTED || 'false';
  if (hosted !== 'true' && hosted !== 'false') {
    throw new UserError(`ALGOLIA_HOSTED is "${hosted}". Set it to true or false.`);
  }
  return hosted === 'true' ? undefined : backendOrigin(variables);
}

/** Whether editors may publish only releases that someone else has approved. */
export function requiresApproval(variables: Variables = process.env): boolean {
  const value = variables.REQUIRE_APPROVAL || 'false';
  if (value !== 'true' && value !== 'false') {
    throw new UserError(`REQUIRE_APPROVAL is "${value}". Set it to true or false.`);
  }
  if (value === 'true' && variables.CONTENTFUL_DOMAIN) {
    throw new UserError(
      "REQUIRE_APPROVAL needs the embedded backend. On a hosted space, use Contentful's own workflows.",
    );
  }
  return value === 'true';
}

/** A hosted application is shared, so by default its names say whose content an index holds. */
export function indexPrefix(variables: Variables = process.env): string {
  const { ALGOLIA_INDEX_PREFIX: given, CONTENTFUL_DOMAIN, SITE_URL = '' } = variables;
  if (given && !/^[\w.-]{1,100}$/.test(given)) {
    throw new UserError('ALGOLIA_INDEX_PREFIX may have up to 100 letters, digits and "_.-".');
  }
  if (given || searchOrigin(variables)) return given ?? '';
  const { spaceId, environment } = readConnection(variables);
  const host = URL.parse(SITE_URL)?.hostname;
  const site = CONTENTFUL_DOMAIN || !host || isLoopback(host) ? spaceId : host;
  return `${site}_${environment}_`.replace(/[^\w.-]/g, '-');
}

export function readConnection(variables: Variables = process.env): Connection {
  const environment = variables.CONTENTFUL_ENVIRONMENT || 'master';
  const domain = variables.CONTENTFUL_DOMAIN;
  if (domain) {
    const spaceId = requireVariable('CONTENTFUL_SPACE_ID', variables);
    const embargo = hostedEmbargo(domain, spaceId, environment);
    return {
      spaceId,
      environment,
      graphqlOrigin: `https://graphql.${domain}`,
      managementOrigin: `https://api.${domain}`,
      uploadOrigin: `https://upload.${domain}`,
      assetOrigins: [...hostedAssetOrigins(domain), ...embargo.origins],
      embargo,
      quietSeconds: 300,
      managementPerSecond: 7,
    };
  }
  const spaceId = variables.CONTENTFUL_SPACE_ID || 'local';
  return embeddedConnection(backendOrigin(variables), spaceId, environment);
}

export function embeddedConnection(
  origin: string,
  spaceId: string,
  environment: string,
): Connection {
  return {
    spaceId,
    environment,
    graphqlOrigin: origin,
    managementOrigin: origin,
    uploadOrigin: origin,
    assetOrigins: [origin],
    quietSeconds: 1,
  };
}

/** The site's public origin, for canonical links and the sitemap. */
export function siteOrigin(variables: Variables = process.env): string {
  const url = URL.parse(requireVariable('SITE_URL', variables));
  if (!url?.protocol.startsWith('http')) {
    throw new UserError('SITE_URL must be a full address, such as https://www.example.com.');
  }
  return url.origin;
}

/** How long a CDN may keep a page or a file. */
export function readCdnSeconds(value = process.env.CDN_SECONDS ?? ''): number {
  if (value === '') return 60;
  if (/^[1-9]\d{0,5}$/.test(value)) return Number(value);
  throw new UserError('CDN_SECONDS must be a number of seconds from 1 to 999999, such as 60.');
}
