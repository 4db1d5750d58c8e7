// What every block imports: the engine's tools, typed by this site's content model.
import { BlockKit, type Showing, type ViewProps } from 'monomer/blocks';
import { model, type Locale, type Types } from '../../codegen/generated/model';

export type * from '../../codegen/generated/model';

export const { defineBlock, defineLoader, createRegistry, sample } = new BlockKit<Types>(model);

type Entries = Types['entries'];

/** The props of a view of one content type. It can read these fields, which its variants declare. */
export type BlockProps<
  Type extends keyof Entries,
  Field extends keyof Entries[Type] = never,
  Options = unknown,
  Data = unknown,
> = ViewProps<Showing<Entries[Type], Field>, Locale, Options, Data>;
