import equal from 'fast-deep-equal';
import { renderBlock, type RenderedBlock } from '../blocks/render';

/**
 * A `renderBlock` that hands back the very same elements for a block that has not changed. React
 * then skips it, so a keystroke costs one block, however long the page is.
 */
export function rememberingRenderer(): typeof renderBlock {
  const last = new Map<string, { inputs: unknown[]; block: RenderedBlock }>();
  return (entry, context, lead) => {
    const inputs = [entry, lead, [...(context.results ?? [])]];
    const known = last.get(entry.sys.id);
    if (known && equal(known.inputs, inputs)) return known.block;
    const block = renderBlock(entry, context, lead);
    last.set(entry.sys.id, { inputs, block });
    return block;
  };
}
