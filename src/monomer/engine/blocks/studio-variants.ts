import type { Entry } from '../content/types';
import type { Registry } from './registry';

export interface StudioVariant {
  type: string;
  /** The value of the variant field. */
  name: string;
  aliases: readonly string[];
  id: string;
  label: string;
  /** The fields that it shows, by the names that views read. */
  fields: readonly string[];
  sample: Entry;
  /** It renders the entries of its type that name no known variant. */
  isStandIn?: boolean;
}

export function studioVariants(registry: Registry): StudioVariant[] {
  return registry.variants.map(({ block, name, variant }) => {
    const { id, label, fields, sample, aliases = [] } = variant;
    const isStandIn = registry.standIn(block.type)?.variant === variant;
    return { type: block.type, name, aliases, id, label, fields, sample, isStandIn };
  });
}
