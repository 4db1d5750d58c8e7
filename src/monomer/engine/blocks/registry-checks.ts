// The registry's compile-time checks. Each problem is a sentence, which the compiler prints as the
// name of a property that the registry lacks.
import type { ModelTypes } from '../content/model';
import type { AnyBlock } from './types';

type Key<Type, Name> = `variant '${Name & string}' of ${Type & string}`;

type KeysOf<Each extends AnyBlock> = Each extends AnyBlock
  ? Key<Each['type'], keyof Each['variants']>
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
