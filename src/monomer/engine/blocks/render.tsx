import { Fragment, type ReactNode } from 'react';
import { anchorIdOf, anchorOf, isVisibleIn, type Anchor } from '../content/placement';
import { fieldValue, type Entry } from '../content/types';
import { blockTags } from '../edit-tags';
import { BlockBoundary } from './block-boundary';
import { variantNameOf, type Registry } from './registry';
import { rehearse } from './rehearse';

/** What the loaders returned, by entry id. */
export type LoaderResults = ReadonlyMap<string, { data: unknown } | { failed: true }>;

export interface BlockProblem {
  entryId: string;
  contentType: string;
  variant: string;
  err?: unknown;
}

export interface RenderContext {
  registry: Registry;
  locale: string;
  results?: LoaderResults;
  /** Shown in place of a block that failed to load, with a way to retry. */
  failureNotice: ReactNode;
  /** Editors get a notice that names an unknown block. Visitors get none. */
  unknownNotice?: (problem: BlockProblem) => ReactNode;
  report: (problem: BlockProblem, message: string) => void;
  /** In a browser, error boundaries do catch a view that throws. */
  inBrowser?: boolean;
}

export interface RenderedBlock {
  node: ReactNode;
  /** False for a fallback or a failure, and for a block with nothing to show. */
  isShown: boolean;
  anchors?: Anchor[];
}

/** Renders a page's blocks in order. The first one that shows anything leads the page. */
export function renderBlocks(
  entries: readonly Entry[],
  context: RenderContext,
  render: typeof renderBlock = renderBlock,
): RenderedBlock[] {
  let lead = true;
  return entries.map((entry, index) => {
    const block = render(entry, context, lead);
    lead &&= !block.isShown;
    // A page may hold the same entry twice, and a moved block should keep its state in a preview.
    const repeats = entries.slice(0, index).filter(({ sys }) => sys.id === entry.sys.id).length;
    return { ...block, node: <Fragment key={`${entry.sys.id}-${repeats}`}>{block.node}</Fragment> };
  });
}

/** Renders one entry. Whatever goes wrong in it costs only this block. */
export function renderBlock(entry: Entry, context: RenderContext, lead = false): RenderedBlock {
  if (!isVisibleIn(entry, context.locale)) return { node: null, isShown: false };
  const { id: entryId, contentType } = entry.sys;
  const problem = { entryId, contentType, variant: variantNameOf(entry) };

  const match = context.registry.match(entry);
  const result = context.results?.get(entryId) ?? { data: undefined };
  if ('failed' in result) {
    const node = (
      <section data-block={match?.variant.id ?? 'unknown'}>{context.failureNotice}</section>
    );
    return { node, isShown: false };
  }
  if (!match) {
    context.report(problem, 'No block renders this entry');
    return fallback(entry, problem, context);
  }

  const { block, variant } = match;
  try {
    const content = block.view({
      entry: emptied(entry, variant.without),
      lead,
      locale: context.locale,
      options: variant.options,
      data: result.data,
      renderEntry: (nested) => renderBlock(nested, context).node,
    });
    if (!content) return { node: null, isShown: false };
    if (!context.inBrowser) rehearse(content);
    const node = (
      <section data-block={variant.id} id={anchorIdOf(entry, variant.anchor)} {...blockTags(entry)}>
        <BlockBoundary fallback={context.failureNotice}>{content}</BlockBoundary>
      </section>
    );
    const inner = block.sections?.(entry).map((section) => anchorOf(section)) ?? [];
    const anchors = [anchorOf(entry, variant.anchor), ...inner].filter(
      (each) => each !== undefined,
    );
    return { node, isShown: true, anchors };
  } catch (err) {
    context.report({ ...problem, err }, 'A block threw while rendering');
    return fallback(entry, problem, context);
  }
}

function emptied(entry: Entry, fields: readonly string[] = []): Entry {
  const blank = (name: string): unknown =>
    Array.isArray(fieldValue(entry, name)) ? [] : undefined;
  return { ...entry, ...Object.fromEntries(fields.map((name) => [name, blank(name)])) };
}

function fallback(
  entry: Entry,
  problem: BlockProblem,
  { unknownNotice }: RenderContext,
): RenderedBlock {
  const node = (
    <div data-block="unknown" hidden={!unknownNotice} {...blockTags(entry)}>
      {unknownNotice?.(problem)}
    </div>
  );
  return { node, isShown: false };
}
