import type { ComponentType } from 'react';
import type { Registry } from '../engine/blocks/registry';
import type { Entry } from '../engine/content/types';
import type { SiteConfig } from '../engine/site-config';
import type { Language } from './language';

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

/** A screen that a site adds, at `/studio/<slug>`. It may use Chakra, in the Studio's theme. */
export interface StudioTool {
  slug: string;
  label: Readonly<Record<Language, string>>;
  /** A client component. */
  Screen: ComponentType<{ language: Language }>;
}

/** All that the Studio knows of a site. It is sent to the browser. */
export interface StudioManifest {
  site: SiteConfig;
  variants: readonly StudioVariant[];
  /** Tells one space and environment from another, for what the browser keeps. */
  spaceKey: string;
  /** The origins whose files `/assets/<index>/…` serves. */
  assetOrigins: readonly string[];
  tools?: readonly StudioTool[];
}

export function studioVariants(registry: Registry): StudioVariant[] {
  return registry.variants.map(({ block, name, variant }) => {
    const { id, label, fields, sample, aliases = [] } = variant;
    return { type: block.type, name, aliases, id, label, fields, sample };
  });
}
