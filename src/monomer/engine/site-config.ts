import { formType, recipientsField } from '../shared/forms/definition';
import type { SiteTexts } from './site-texts';

export interface LocaleConfig {
  /** The locale's code in the CMS, which is also the page's language tag. */
  code: string;
  /** Its name in its own language. */
  name: string;
  /** The first path segment of its pages; empty for the locale that has none. */
  prefix: string;
  /** The texts of Monomer's own pages, such as the 404. It has them in five languages. */
  texts?: Partial<SiteTexts>;
  /** The code of the locale that stands in for a missing value, if not the default. `null` is none. */
  fallback?: string | null;
  /** The word in the addresses of a list's further pages, if not that of `/blog/page/2`. */
  pageSegment?: string;
}

/** Where a type's entries live, and their metadata. Field paths may cross links, as in `seo.title`. */
export interface AddressConfig {
  /** Without this, `slugFrom` or `slug`, the type's entry is the home page. */
  slugField?: string;
  /** The slug of a type that has one entry and no field for it, such as an imprint. */
  slug?: string;
  /** The slug that stands for the home page. */
  homeSlug?: string;
  /** Path segments before the slug, by locale code. */
  prefixes?: Readonly<Record<string, string>>;
  /** The fields that a slug is made from, where the entry has none. */
  slugFrom?: readonly string[];
  /** A link field to a page that takes the place of the entry's own. */
  replacedBy?: string;
  /** Entries may have the same slug. All but the oldest then get their id after it. */
  sharesSlugs?: boolean;
  /** It is in no sitemap, and only a route that checks the visitor renders it. */
  isPrivate?: boolean;
  /** The first of these field paths that has a value is used. */
  title: readonly string[];
  description?: readonly string[];
  image?: readonly string[];
}

/** A content type whose entries are pages that editors compose. */
export interface RouteConfig extends AddressConfig {
  /** The link fields that hold the page's blocks, from top to bottom. */
  blockFields: readonly string[];
  /** The block of its own type shows its other fields: first, or after the block field named here. */
  showsItself?: boolean | string;
}

/** A block that no editor made. Its `entryField` holds the entry whose page it is on. */
export interface TemplateBlock {
  type: string;
  entryField?: string;
  fields: Readonly<Record<string, string | TemplateBlock>>;
}

/** A content type whose entries each have a page of the same blocks. A link to one loads it whole. */
export interface TemplateConfig extends AddressConfig {
  /** Without these, the page is the block of the entry's own type. */
  blocks?: readonly TemplateBlock[];
}

/** A list of links that the frame shows, to which the Studio can add a page. */
export interface MenuConfig {
  /** What editors call it, by the code of the Studio's language. The first stands in for the others. */
  names: Readonly<Record<string, string>>;
  /** The list of items, as `type.field`. */
  list: string;
  /** The values that tell the menu's entry from others of its type. */
  where?: Readonly<Record<string, string>>;
  /** The items' type, and its fields for the words, the link to a page, and any further items. */
  item: { type: string; label: string; page: string; submenu?: string };
  /** The Studio ticks it at first. */
  isMain?: boolean;
}

/**
 * All that the engine knows of a site. It is plain data, because codegen reads it before any
 * type exists. A field pattern is `type.field`, or `*.field` for every type.
 */
export interface SiteConfig {
  name: string;
  /** The first is the default. */
  locales: readonly [LocaleConfig, ...LocaleConfig[]];
  routes: Readonly<Record<string, RouteConfig>>;
  templates?: Readonly<Record<string, TemplateConfig>>;
  /** Types with no address whose entries have a life of their own, such as terms. No page owns one. */
  standalone?: readonly string[];
  /** Types whose entries the frame shows, such as menus. The Studio says "every page" of them. */
  frameTypes?: readonly string[];
  /** The menus that the Studio offers to add a page to. */
  menus?: readonly MenuConfig[];
  /** Link fields in which a block names the page that shows it. The Studio fills in an empty one. */
  pageFields?: readonly string[];
  /** First path segments that the site's own routes use, besides the engine's. */
  reservedSlugs?: readonly string[];
  /** Addresses that the site's code or mail links to. `doctor` warns of those that have no page. */
  linkedPaths?: readonly string[];
  /** Where every page is listed. The list also stands in for a home page until there is one. */
  contentsSlug?: string;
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
  /** Pairs of numbers or dates, as `{ 'type.from': 'to' }`, of which the first may not be the greater. */
  ranges?: Readonly<Record<string, string>>;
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

/** A form's recipients are protected on every site, so that no config can forget them. */
export function isProtectedField(
  { protectedFields = [] }: Pick<SiteConfig, 'protectedFields'>,
  typeId: string,
  fieldId: string,
): boolean {
  const patterns = [...protectedFields, `${formType}.${recipientsField}`];
  return patterns.some((pattern) => matchesField(pattern, typeId, fieldId));
}

/** The value that a field may not be below, where it is below it. */
export function passedStart(
  { ranges = {} }: Pick<SiteConfig, 'ranges'>,
  place: { type: string; field: string },
  valueOf: (field: string) => unknown,
): unknown {
  const measure = (value: unknown): number =>
    typeof value === 'string' ? Date.parse(value) : Number(value ?? NaN);
  return Object.entries(ranges)
    .filter(([from, to]) => from.startsWith(`${place.type}.`) && to === place.field)
    .map(([from]) => valueOf(from.slice(place.type.length + 1)))
    .find((start) => measure(start) > measure(valueOf(place.field)));
}

/** A locale's code, then those that stand in for it, in turn. */
export function fallbackChain(code: string, { locales }: Pick<SiteConfig, 'locales'>): string[] {
  const chain: string[] = [];
  for (let next: string | null = code; next !== null && !chain.includes(next);) {
    chain.push(next);
    const { fallback = locales[0].code }: Partial<LocaleConfig> =
      locales.find((each) => each.code === next) ?? {};
    next = fallback;
  }
  return chain;
}

/** Every type that has addresses. Composed pages come first, so they keep a contested path. */
export function addressedTypes(site: SiteConfig): Readonly<Record<string, AddressConfig>> {
  return { ...site.routes, ...site.templates };
}
