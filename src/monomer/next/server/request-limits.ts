// What one client may ask of the site, by the kind of address.
import { imageWidths } from '../../engine/images';

const megabyte = 1024 * 1024;

/** Generous, since a whole office may share one address. */
export const requestsAMinute = {
  /** Public pages, scripts, files, and pictures at the sizes that pages ask for. */
  pages: 30_000,
  /** A picture at any other size, which the backend may have to make. */
  imageSizes: 1200,
  /** The sitemap, and a site's own routes under `/api`, such as its searches. */
  queries: 2400,
  /** Pages that are rendered for each request. */
  privatePages: 2400,
  previews: 300,
  signIn: 600,
  studio: 6000,
  /** The account API, webhooks and the health check. */
  api: 6000,
} as const;

export type RequestKind = keyof typeof requestsAMinute;

const usualImage = `w=(${imageWidths.join('|')})&fm=webp&q=75$`;

const kinds: [RegExp, RequestKind][] = [
  [new RegExp(`^/assets/[^?]*\\?(?!${usualImage})`), 'imageSizes'],
  [/^\/api\/auth\//, 'signIn'],
  [/^\/api\/studio\//, 'studio'],
  [/^\/api\/(account\/|health|revalidate|search\/webhook)/, 'api'],
  [/^\/(api\/|sitemap\.xml)/, 'queries'],
  [/^\/preview\//, 'previews'],
];

/** As Next will read it: with no dot segments, and no letter in disguise. */
function plainForm(url: string): string {
  if (!/^[^/]|%|\/\.|\\/.test(url)) return url;
  const { pathname = '/', search = '' } = URL.parse(url, 'http://site.invalid') ?? {};
  const decode = (_code: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  return pathname.replace(/%([4-7][\da-f])/gi, decode) + search;
}

export function kindOf(url: string, isPersonal: (urlPath: string) => boolean): RequestKind {
  const plain = plainForm(url);
  const [, kind] = kinds.find(([pattern]) => pattern.test(plain)) ?? [];
  return kind ?? (isPersonal(plain.replace(/\?.*/s, '')) ? 'privatePages' : 'pages');
}

/** The ceiling for any body. Each route that reads one has its own limit beneath this. */
export function bodyLimitOf(url: string): number {
  return url.startsWith('/api/') ? 64 * megabyte : megabyte;
}
