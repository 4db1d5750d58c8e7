import type { ReactNode } from 'react';
import { blankEntry } from '../content/blank-entry';
import { isOfType, type ContentModel, type ModelTypes } from '../content/model';
import type { Entry, FieldsOf } from '../content/types';
import type { Loader, LoaderContext } from './loaders';
import { Registry, type RegistrySpec } from './registry';
import type { Checked, KnownVariants, NeedLoaders, Viewed } from './registry-checks';
import type { AnyBlock, Block, VariantBase, VariantExtras, ViewProps } from './types';

type TypeId<Types extends ModelTypes> = keyof Types['entries'] & keyof Types['variants'] & string;

type Defaults<Types extends ModelTypes> = Partial<Types['variants']>;

/** What block authors use, typed by one site's generated model. */
export class BlockKit<Types extends ModelTypes> {
  private samples = 0;

  constructor(private readonly model: ContentModel) {}

  /** `Declared` has the fields of each variant, by its name. */
  defineBlock<
    Type extends TypeId<Types>,
    Declared extends Record<string, FieldsOf<Types['entries'][Type]>>,
    Options,
    Data,
  >(
    this: void,
    definition: {
      type: Type;
      view: (
        props: ViewProps<
          NoInfer<Viewed<Types['entries'][Type], Declared>>,
          Types['locale'],
          Options,
          Data
        >,
      ) => ReactNode;
      /** The entries inside it that have anchors of their own, for the page's anchor menu. */
      sections?: (entry: Types['entries'][Type]) => readonly Entry[];
      variants: {
        [Name in keyof Declared]: VariantBase<NoInfer<Types['entries'][Type]>, Declared[Name]> &
          NoInfer<VariantExtras<Options, Data>>;
      };
    } & NoInfer<KnownVariants<Type, Exclude<keyof Declared, Types['variants'][Type]>>>,
  ): Block<Type, keyof Declared & string, Data>;
  defineBlock(this: void, definition: AnyBlock): AnyBlock {
    return definition;
  }

  /** A block's loader runs on the server only, so it is registered apart from the block. */
  defineLoader<Type extends TypeId<Types>, Name extends string, Data>(
    this: void,
    block: Block<Type, Name, Data>,
    load: (entry: Types['entries'][Type], context: LoaderContext<Types>) => Promise<NoInfer<Data>>,
  ): Loader<Types, Block<Type, Name, Data>> {
    return { block, load };
  }

  /** `defaults` names the variant that stands in for one newer than the code. */
  createRegistry<
    const Blocks extends readonly AnyBlock[],
    const Chosen extends Defaults<Types> = Record<never, never>,
  >(
    this: void,
    spec: { blocks: Blocks; defaults?: Chosen } & NoInfer<Checked<Types, Blocks, Chosen>>,
  ): Registry<NeedLoaders<Blocks[number]>>;
  createRegistry(this: void, spec: RegistrySpec): Registry {
    return new Registry(spec);
  }

  /** An entry for the gallery and the tests. Lists that are left out are empty. */
  sample = <Type extends TypeId<Types>>(
    type: Type,
    fields: Partial<Omit<Types['entries'][Type], keyof Entry>>,
  ): Types['entries'][Type] => {
    const entry = blankEntry(this.model, type, `sample-${++this.samples}`, fields);
    if (!isOfType<Types, Type>(entry, type)) throw new Error(`No sample of ${type} can be made.`);
    return entry;
  };
}
