// Entries as code. The generated model checks their field names, values, variants and links.
import type { Document } from '@contentful/rich-text-types';
import type { Asset, Entry, Html, RichText } from 'monomer/blocks';
import type { Types } from '../../../codegen/generated/model';
import type { DemoAsset } from './assets';
import type { Translated } from './text';

type Entries = Types['entries'];

/** The id of the content type behind a GraphQL type name. */
type TypeNamed<Typename> = {
  [Type in keyof Entries]: Entries[Type]['__typename'] extends Typename ? Type : never;
}[keyof Entries];

/** What is written for a value that views read as `Loaded`. */
type Written<Loaded> = Loaded extends readonly (infer Item)[]
  ? readonly Written<Item>[]
  : Loaded extends Entry<infer Typename>
    ? DemoEntry<TypeNamed<Typename>> | BackLink<TypeNamed<Typename>>
    : Loaded extends Asset
      ? DemoAsset
      : Loaded extends RichText
        ? Document
        : Loaded extends Html
          ? string
          : Loaded;

type Field<Value> = Value | Translated<Value>;

type Fields<Type extends keyof Entries> = {
  [Name in Exclude<keyof Entries[Type], keyof Entry>]?: Name extends 'variant'
    ? Types['variants'][Type]
    : Field<Written<NonNullable<Entries[Type][Name]>>>;
};

/** Views never read these, so the generated types lack them. */
interface ProtectedFields {
  document: { files?: Field<readonly DemoAsset[]> };
  mediaItem: { webinarUrl?: Field<string> };
}

type AllFields<Type extends keyof Entries> = Fields<Type> &
  (Type extends keyof ProtectedFields ? ProtectedFields[Type] : unknown);

export class DemoEntry<Type extends string = string> {
  constructor(
    readonly type: Type,
    readonly id: string,
    readonly fields: object,
  ) {}
}

/** A link to an entry that links back, as an article does to the page that shows it. */
export class BackLink<Type extends string = string> {
  constructor(readonly target: () => DemoEntry<Type>) {}
}

/** Writes entries of one content type. An id is fixed: it is how a later run knows the entry. */
function writer<Type extends keyof Entries>(type: Type) {
  return (id: string, fields: AllFields<Type>): DemoEntry<Type> => new DemoEntry(type, id, fields);
}

export const homeContent = writer('homeContent');
export const page = writer('page');
export const banner = writer('heroBanner');
export const slide = writer('bannerSlide');
export const textBlock = writer('richTextContainer');
export const passage = writer('textBlock');
export const cardBlock = writer('cardContainer');
export const slider = writer('cardSlider');
export const card = writer('card');
export const menu = writer('navigation');
export const menuItem = writer('navigationItem');
export const siteSettings = writer('siteSettings');
export const userPage = writer('loggedAreaPage');
export const feature = writer('baseComponent');
export const formBlock = writer('formContainer');
export const form = writer('form');
export const article = writer('textMedia');
export const mediaItem = writer('mediaItem');
export const product = writer('product');
export const ingredientLine = writer('ingredientLine');
export const companyDocument = writer('document');
export const term = writer('taxonomyTerm');
export const unit = writer('unit');
export const job = writer('job');
