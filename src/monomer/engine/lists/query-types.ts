// What a query may say of a content type. All of it follows from the generated entry, which has
// no protected field.
import type { ModelTypes } from '../content/model';
import type { Asset, Entry } from '../content/types';

interface Presence {
  exists?: boolean;
}

interface Equality<Value> extends Presence {
  /** An entry whose field is empty passes. */
  not?: Value;
}

interface Choice<Value> extends Equality<Value> {
  in?: readonly Value[];
  notIn?: readonly Value[];
}

interface Range<Value> extends Choice<Value> {
  gt?: Value;
  gte?: Value;
  lt?: Value;
  lte?: Value;
}

interface Words extends Choice<string> {
  /** Whatever the case and the accents. */
  contains?: string;
}

interface Members extends Presence {
  has?: string;
  hasAny?: readonly string[];
  hasAll?: readonly string[];
  hasNone?: readonly string[];
}

type Moment = string | Date;

/** A link goes by the id of its target. */
interface Conditions {
  text: string | Words;
  number: number | Range<number>;
  date: Moment | Range<Moment>;
  boolean: boolean | Equality<boolean>;
  link: string | Choice<string>;
  list: Members;
  file: Presence;
}

export type Operator = keyof Words | keyof Range<unknown> | keyof Members;

/** Rich text, HTML, JSON and locations have no kind. */
type KindOf<Value> = [Value] extends [string]
  ? 'text'
  : [Value] extends [number]
    ? 'number'
    : [Value] extends [boolean]
      ? 'boolean'
      : [Value] extends [Entry]
        ? 'link'
        : [Value] extends [readonly (string | Entry)[]]
          ? 'list'
          : [Value] extends [Asset | readonly Asset[]]
            ? 'file'
            : never;

type DatesOf<Types, Type extends PropertyKey> = Types extends { dates: Record<Type, infer Names> }
  ? Names
  : never;

type FieldKinds<Content, Dates> = {
  [Name in Exclude<keyof Content, keyof Entry> & string]: Name extends Dates
    ? 'date'
    : KindOf<NonNullable<Content[Name]>>;
} & { 'sys.id': 'link'; 'sys.firstPublishedAt': 'date'; 'sys.publishedAt': 'date' };

type NamesOf<Kinds, Kind> = {
  [Name in keyof Kinds]: [Kinds[Name]] extends [never]
    ? never
    : Kinds[Name] extends Kind
      ? Name
      : never;
}[keyof Kinds] &
  string;

type WhereOf<Kinds> = {
  [Name in NamesOf<Kinds, keyof Conditions>]?: Conditions[Kinds[Name] & keyof Conditions];
} & { OR?: readonly WhereOf<Kinds>[]; AND?: readonly WhereOf<Kinds>[] };

type OrderOf<Kinds> = `${'' | '-'}${NamesOf<Kinds, 'text' | 'number' | 'date' | 'boolean'>}`;

type KindsOf<Types extends ModelTypes, Type extends keyof Types['entries']> = FieldKinds<
  Types['entries'][Type],
  DatesOf<Types, Type>
>;

/** Which entries of a type, and in what order. */
export interface Query<Types extends ModelTypes, Type extends keyof Types['entries']> {
  /** An entry must pass every condition. One that is `undefined` asks nothing. */
  where?: WhereOf<KindsOf<Types, Type>>;
  /** A minus turns a field's order round. Empty values come last, and ties go oldest first. */
  order?: readonly OrderOf<KindsOf<Types, Type>>[];
}

/** A query once the compiler has checked it. */
export interface AnyQuery {
  where?: object;
  order?: readonly string[];
}
