import type { Document } from '@contentful/rich-text-types';
import type { conventionalFields } from '../site-config';
import type { FocalPoint } from '../../shared/focal-point';

export interface EntrySys {
  id: string;
  /** The id of its content type. */
  contentType: string;
  /** The value of its display field, unless it is only a link to a page. */
  name?: string;
  /** Where the entry's page is in the current locale, if it has one. */
  href?: string;
  /** Set in previews only: the locale that click-to-edit tags name. */
  editLocale?: string;
}

/** What every loaded entry has. A link to a page has no more: pages do not load each other. */
export interface Entry<Typename extends string = string> {
  __typename: Typename;
  sys: EntrySys;
}

export interface Asset {
  sys: { id: string };
  /** A path of this site. */
  url: string;
  title?: string;
  description?: string;
  contentType?: string;
  fileName?: string;
  size?: number;
  width?: number;
  height?: number;
  /** What every crop keeps, in percent from the left and the top. */
  focus?: FocalPoint;
}

/** Sanitised HTML, and the same words with no markup. */
export interface Html {
  html: string;
  text: string;
}

/** A rich text document, with what it links to by id. */
export interface RichText {
  json: Document;
  entries: Readonly<Record<string, Entry>>;
  assets: Readonly<Record<string, Asset>>;
}

type ListValue = { items: unknown } | readonly unknown[];

type CleanValue<Value, Links> = Value extends { items: ReadonlyArray<infer Item> }
  ? CleanValue<NonNullable<Item>, Links>[]
  : Value extends ReadonlyArray<infer Item>
    ? NonNullable<Item>[]
    : Value extends { json: unknown }
      ? RichText
      : Value extends { __typename: 'Asset' }
        ? Asset
        : Value extends { __typename: infer Name extends keyof Links }
          ? Links[Name]
          : Value;

type FieldNames<Fragment> = Exclude<keyof Fragment, 'sys' | '__typename' | symbol>;

/** Editors reach these in every block. */
type Conventional = keyof typeof conventionalFields;

declare const declared: unique symbol;

/**
 * Says which fields may be read of an entry. Most fields are optional, so without this an entry
 * that is narrowed to a few would pass wherever more are read.
 */
export interface Reads<Field> {
  readonly [declared]?: Record<
    `Every variant of this view must declare the field '${Field & string}'`,
    true
  >;
}

/** An entry of which only these fields can be read. */
export type Showing<Content extends Entry, Field extends keyof Content> = Pick<
  Content,
  Field | keyof Entry | (Conventional & keyof Content)
> &
  Reads<Field>;

type ListNames<Fragment> = {
  [Name in FieldNames<Fragment>]-?: NonNullable<Fragment[Name]> extends ListValue ? Name : never;
}[FieldNames<Fragment>];

/**
 * A fragment as views get it: links are loaded entries, lists are arrays with no null in them,
 * and an empty field is absent.
 */
export type Clean<Fragment, Links, HtmlNames = never> = {
  [Name in ListNames<Fragment>]: CleanValue<NonNullable<Fragment[Name]>, Links>;
} & {
  [Name in Exclude<FieldNames<Fragment>, ListNames<Fragment>>]?: Name extends HtmlNames
    ? Html
    : CleanValue<NonNullable<Fragment[Name]>, Links>;
} & Reads<Exclude<FieldNames<Fragment>, Conventional>>;

/** The names of the fields whose value is a `Value`. */
export type FieldsOf<Owner, Value = unknown> = {
  [Name in FieldNames<Owner>]-?: NonNullable<Owner[Name]> extends Value ? Name : never;
}[FieldNames<Owner>] &
  string;

/** Reads a field by a name known only at run time. */
export function fieldValue(entry: object, name: string): unknown {
  return Reflect.get(entry, name);
}

export function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && '__typename' in value && 'sys' in value;
}
