import type { Registry } from '../engine/blocks/registry';
import type { Entry } from '../engine/content/types';
import type { SiteConfig } from '../engine/site-config';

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
}

/** All that the Studio knows of a site. It is plain data, sent to the browser. */
export interface StudioManifest {
  site: SiteConfig;
  variants: readonly StudioVariant[];
  /** Tells one space and environment from another, for what the browser keeps. */
  spaceKey: string;
  /** The origins whose files `/assets/<index>/…` serves. */
  assetOrigins: readonly string[];
}

export function studioVariants(registry: Registry): StudioVariant[] {
  return registry.variants.map(({ block, name, variant }) => {
    const { id, label, fields, sample, aliases = [] } = variant;
    return { type: block.type, name, aliases, id, label, fields, sample };
  });
}
