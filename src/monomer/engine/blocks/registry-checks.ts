// The registry's compile-time checks. Each problem is a sentence, which the compiler prints as the
// name of a property that the registry lacks.
import type { ModelTypes } from '../content/model';
import type { Entry, Showing } from '../content/types';
import type { AnyBlock, Block } from './types';

type Key<Type, Name> = `variant '${Name & string}' of ${Type & string}`;

export type KeysOf<Each extends AnyBlock> = Each extends AnyBlock
  ? Key<Each['type'], keyof Each['variants']>
  : never;

type InEvery<Declared, Field> = Field extends unknown
  ? {
      [Name in keyof Declared]: Field extends Declared[Name] ? never : Name;
    }[keyof Declared] extends never
    ? Field
    : never
  : never;

/** What a view may read of an entry: the fields that each of its variants declares. */
export type Viewed<Content extends Entry, Declared> = Showing<
  Content,
  InEvery<Declared, keyof Content>
>;

export type KnownVariants<Type, Unknown> = Record<`The model has no ${Key<Type, Unknown>}`, never>;

/** The variants whose views cannot do without a loader's data. */
export type NeedLoaders<Each extends AnyBlock> =
  Each extends Block<string, never, infer Data>
    ? undefined extends Data
      ? never
      : KeysOf<Each>
    : never;

type RequiredKeys<Types extends ModelTypes> = {
  [Type in Types['blockType']]: Key<Type, Types['variants'][Type]>;
}[Types['blockType']];

type DefaultKeys<Defaults> = {
  [Type in keyof Defaults]: Key<Type, Defaults[Type]>;
}[keyof Defaults];

type Repeated<Blocks, Seen = never, Found extends string = never> = Blocks extends readonly [
  infer First extends AnyBlock,
  ...infer Rest,
]
  ? Repeated<Rest, Seen | KeysOf<First>, Found | Extract<KeysOf<First>, Seen>>
  : Found;

type Problems<Types extends ModelTypes, Blocks extends readonly AnyBlock[], Defaults> =
  | `No block renders ${Exclude<RequiredKeys<Types>, KeysOf<Blocks[number]>>}`
  | `Two blocks render ${Repeated<Blocks>}`
  | `No block renders the default ${Exclude<DefaultKeys<Defaults>, KeysOf<Blocks[number]>>}`;

export type Checked<
  Types extends ModelTypes,
  Blocks extends readonly AnyBlock[],
  Defaults,
> = Record<Problems<Types, Blocks, Defaults>, never>;
