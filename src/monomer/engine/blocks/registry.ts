import { fieldValue, type Entry } from '../content/types';
import { conventionalFields, soleVariant } from '../site-config';
import type { AnyBlock, AnyVariant } from './types';

export interface RegisteredVariant {
  block: AnyBlock;
  /** The value of the variant field. */
  name: string;
  variant: AnyVariant;
}

export interface RegistrySpec {
  blocks: readonly AnyBlock[];
  defaults?: Readonly<Record<string, string | undefined>>;
}

export function variantNameOf(entry: Entry): string {
  const name = fieldValue(entry, conventionalFields.variant);
  return typeof name === 'string' ? name : soleVariant;
}

/** Stored variants match whatever their case and outer spaces. */
function keyOf(type: string, name: string): string {
  return `${type} ${name.trim().toLowerCase()}`;
}

/** Finds the block for an entry, by its content type and variant. */
export class Registry<NeedsLoader extends string = string> {
  /** Never set. It names the variants that need a loader, for the compiler. */
  declare readonly needsLoader?: NeedsLoader[];
  readonly variants: readonly RegisteredVariant[];
  private readonly byKey = new Map<string, RegisteredVariant>();

  constructor(private readonly spec: RegistrySpec) {
    this.variants = spec.blocks.flatMap((block) =>
      Object.entries(block.variants).map(([name, variant]) => ({ block, name, variant })),
    );
    for (const each of this.variants) this.add(each);
  }

  /** The entry's own variant, else its type's default. */
  match(entry: Entry): RegisteredVariant | undefined {
    const [type, name] = [entry.sys.contentType, variantNameOf(entry)];
    return this.find(type, name) ?? this.standIn(type);
  }

  find(type: string, name: string): RegisteredVariant | undefined {
    return this.byKey.get(keyOf(type, name));
  }

  /** What renders a variant that has no block. */
  standIn(type: string): RegisteredVariant | undefined {
    return this.find(type, this.spec.defaults?.[type] ?? soleVariant);
  }

  byId(id: string): RegisteredVariant | undefined {
    return this.variants.find(({ variant }) => variant.id === id);
  }

  private add(registered: RegisteredVariant): void {
    const { block, name, variant } = registered;
    if (this.byId(variant.id) !== registered) {
      throw new Error(`Two variants have the id "${variant.id}".`);
    }
    for (const each of [name, ...(variant.aliases ?? [])]) {
      const key = keyOf(block.type, each);
      if (this.byKey.has(key)) throw new Error(`Two blocks render "${each}" of ${block.type}.`);
      this.byKey.set(key, registered);
    }
  }
}
