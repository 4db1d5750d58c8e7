import type { ReactNode } from 'react';
import { conventionalFields } from '../site-config';
import type { RegisteredVariant } from './registry';
import { renderBlock, type RenderContext } from './render';

/** Renders a variant's sample the way that a page would render it. */
export function renderSample(
  { name, variant }: RegisteredVariant,
  context: RenderContext,
  lead?: boolean,
): ReactNode {
  const entry = { ...variant.sample, [conventionalFields.variant]: name };
  const results = new Map([[entry.sys.id, { data: variant.sampleData }]]);
  return renderBlock(entry, { ...context, results }, lead).node;
}
