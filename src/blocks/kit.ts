// What every block imports: the engine's tools, typed by Quimora's content model.
import { BlockKit, type ViewProps } from 'monomer/blocks';
import { model, type Locale, type Types } from '../../codegen/generated/model';

export type * from '../../codegen/generated/model';

export const { defineBlock, defineLoader, createRegistry, sample } = new BlockKit<Types>(model);

/** The props of a view of one content type. */
export type BlockProps<
  Type extends keyof Types['entries'],
  Options = unknown,
  Data = unknown,
> = ViewProps<Types['entries'][Type], Locale, Options, Data>;
