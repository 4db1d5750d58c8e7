export interface LocaleConfig {
  /** The locale's code in the CMS, which is also the page's language tag. */
  code: string;
  /** Its name in its own language. */
  name: string;
  /** The first path segment of its pages; empty for the locale that has none. */
  prefix: string;
}

/** A content type whose entries are pages. Field paths may cross links, as in `seo.title`. */
export interface RouteConfig {
  /** Without a slug field, the type's entry is the home page. */
  slugField?: string;
  /** The slug that stands for the home page. */
  homeSlug?: string;
  /** Path segments before the slug, by locale code. */
  prefixes?: Readonly<Record<string, string>>;
  /** The link fields that hold the page's blocks, from top to bottom. */
  blockFields: readonly string[];
  /** The first of these field paths that has a value is used. */
  title: readonly string[];
  description?: readonly string[];
  image?: readonly string[];
}

/**
 * All that the engine knows of a site. It is plain data, because codegen reads it before any
 * type exists. A field pattern is `type.field`, or `*.field` for every type.
 */
export interface SiteConfig {
  name: string;
  /** The first is the default, which the others fall back to. */
  locales: readonly [LocaleConfig, ...LocaleConfig[]];
  routes: Readonly<Record<string, RouteConfig>>;
  /** First path segments that the site's own routes use, besides the engine's. */
  reservedSlugs?: readonly string[];
  /** A content type with the fields `from`, `to` and `toUrl`. */
  redirectType?: string;
  /** The image field that stands in for missing pictures, as `type.field`. */
  fallbackImage?: string;
  /** Left out of every generated fragment. */
  protectedFields?: readonly string[];
  /** Text that may hold HTML. Views get it sanitised. */
  htmlFields?: readonly string[];
  /** Addresses typed by editors. Views get them checked, and in the page's language. */
  urlFields?: readonly string[];
}

/** Fields that the engine acts on, in any content type that has them. */
export const conventionalFields = {
  variant: 'variant',
  anchorId: 'anchorId',
  anchorLabel: 'anchorLabel',
  visibleLocales: 'visibleLocales',
} as const;

/** The one variant of a block type that has no variant field. */
export const soleVariant = 'default';

export function matchesField(pattern: string, typeId: string, fieldId: string): boolean {
  return pattern === `${typeId}.${fieldId}` || pattern === `*.${fieldId}`;
}
