import { anchorIdOf, type RenderEntry, type Showing } from 'monomer/blocks';
import type { ReactNode } from 'react';
import type { BlockProps, Locale, RichTextContainerEntry, TextBlockEntry } from '../kit';

/** One item of a text block, with its place in the page. */
export interface Passage {
  entry: TextBlockEntry;
  index: number;
  anchor: string | undefined;
  titleTag: 'h1' | 'h2' | 'h3';
  /** The block has a title of its own, which stands above this one. */
  isUnderTitle: boolean;
  /** It is the first thing on its page, so its picture loads first. */
  eager: boolean;
  locale: Locale;
  renderEntry: RenderEntry;
}

export interface PassageProps {
  passage: Passage;
}

export type PassageLayout = (props: PassageProps) => ReactNode;

export function passagesOf(props: BlockProps<'richTextContainer', 'title' | 'items'>): Passage[] {
  const { entry: block, lead, locale, renderEntry } = props;
  const firstTitled = block.items.findIndex(({ title }) => title);

  function titleTagAt(index: number): Passage['titleTag'] {
    if (block.title) return lead ? 'h2' : 'h3';
    return lead && index === firstTitled ? 'h1' : 'h2';
  }

  return block.items.map((entry, index) => ({
    entry,
    index,
    anchor: anchorIdOf(entry),
    titleTag: titleTagAt(index),
    isUnderTitle: Boolean(block.title),
    eager: lead && index === 0,
    locale,
    renderEntry,
  }));
}

export function isEmpty({
  title,
  items,
}: Showing<RichTextContainerEntry, 'title' | 'items'>): boolean {
  return !title && items.length === 0;
}
