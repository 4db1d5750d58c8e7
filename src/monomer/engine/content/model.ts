import type { SiteConfig } from '../site-config';
import type { Entry } from './types';

/** How the loader treats a field's value. */
export type FieldKind =
  'value' | 'values' | 'html' | 'url' | 'richText' | 'asset' | 'assets' | 'entry' | 'entries';

export interface TypeModel {
  typename: string;
  displayField?: string;
  /** By the name that views read. */
  fields: Readonly<Record<string, FieldKind>>;
  /** The localized fields. They matter, and are listed, where a locale never reaches the default. */
  translated?: readonly string[];
}

/** The generated description of a content model, by content type id. */
export type ContentModel = Readonly<Record<string, TypeModel>>;

export interface SiteModel {
  config: SiteConfig;
  model: ContentModel;
}

/** The generated types of a content model. */
export interface ModelTypes {
  locale: string;
  /** The clean entry of each content type. */
  entries: Record<string, Entry>;
  /** The variants of each content type. */
  variants: Record<string, string>;
  /** The content types that pages accept as blocks. */
  blockType: string;
}

export function isListKind(kind: FieldKind): boolean {
  return kind === 'values' || kind === 'assets' || kind === 'entries';
}

/** Narrows an entry by its content type, which is what decides its generated shape. */
export function isOfType<Types extends ModelTypes, Type extends keyof Types['entries']>(
  entry: Entry,
  type: Type,
): entry is Types['entries'][Type] {
  return entry.sys.contentType === type;
}

/** The loader asks for every link that it reads. */
const idsByTypename = new WeakMap<ContentModel, Map<string, string>>();

/** The id of the content type behind a GraphQL type, unless it is newer than this code. */
export function contentTypeOf(model: ContentModel, typename: string): string | undefined {
  const known =
    idsByTypename.get(model) ??
    new Map(Object.entries(model).map(([id, type]) => [type.typename, id]));
  idsByTypename.set(model, known);
  return known.get(typename);
}

/** A link to a page needs only its address, which the route table has. */
export function isPageType({ config, model }: SiteModel, typename: string): boolean {
  return (contentTypeOf(model, typename) ?? '') in config.routes;
}
