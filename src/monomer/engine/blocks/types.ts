import type { ReactNode } from 'react';
import type { Entry } from '../content/types';

/** Renders a nested entry as the block that the registry has for it. */
export type RenderEntry = (entry: Entry) => ReactNode;

export interface ViewProps<Content, Locale = string, Options = unknown, Data = unknown> {
  entry: Content;
  locale: Locale;
  /** The block opens its page, so its title is the `h1` and its picture loads first. */
  lead: boolean;
  /** What this variant sets. */
  options: Options;
  /** What the block's loader returned. */
  data: Data;
  renderEntry: RenderEntry;
}

export interface VariantBase<Content, FieldName> {
  /** Marks the block's root as `data-block`, and is its address in the gallery. */
  id: string;
  /** What editors read in the picker. */
  label: string;
  /** The fields that this variant shows. Editors get these, and its view can read no other. */
  fields: readonly FieldName[];
  /** Fields that the view reads for its other variants. For this one, it finds them empty. */
  without?: readonly FieldName[];
  sample: Content;
  /** Other stored names that mean this variant. */
  aliases?: readonly string[];
  /** The block's anchor, unless the editor gives one. */
  anchor?: string;
}

export type VariantExtras<Options, Data> = (unknown extends Options
  ? { options?: never }
  : { options: Options }) &
  (unknown extends Data ? { sampleData?: never } : { sampleData: Data });

export interface AnyVariant extends VariantBase<Entry, string> {
  options?: unknown;
  sampleData?: unknown;
}

/** A block once its definition is checked. The registry hands it entries of `type` only. */
export interface AnyBlock {
  type: string;
  variants: Readonly<Record<string, AnyVariant>>;
  view(this: void, props: ViewProps<Entry>): ReactNode;
  sections?(this: void, entry: Entry): readonly Entry[];
}

export interface Block<Type extends string, Name extends string, Data> extends AnyBlock {
  type: Type;
  variants: Readonly<Record<Name, AnyVariant>>;
  /** Never set. It carries the type of the view's data to the loader. */
  readonly needs?: { data: Data };
}
