import type { Anchor } from 'monomer/blocks';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit';
import ChapterMenu from './chapter-menu.island';
import styles from './media-layouts.module.css';
import { messages } from './messages';
import { Body, Frame, Heading, Pictures } from './parts';
import { isEmpty, passagesOf, type Passage } from './passages';
import { BlockTitle, MarginSection } from './text-section';

/** Every passage is in the menu, also one that the editor gave no anchor or label. */
function menuItem({ entry, anchor, index, locale }: Passage, blockId: string): Anchor {
  return {
    id: anchor ?? `section-${blockId}-${index + 1}`,
    label:
      entry.anchorLabel ?? entry.title ?? entry.topHeading ?? messages[locale].chapter(index + 1),
  };
}

/** A long account in chapters, with a menu of them at its side. */
export function Chapters(props: BlockProps<'richTextContainer', 'title' | 'items'>): ReactNode {
  const { entry, locale } = props;
  if (isEmpty(entry)) return null;
  const chapters = passagesOf(props).map((passage) => ({
    passage,
    item: menuItem(passage, entry.sys.id),
  }));
  const menu = chapters.length > 0 && (
    <ChapterMenu label={messages[locale].chapters} items={chapters.map(({ item }) => item)} />
  );
  return (
    <MarginSection title={<BlockTitle {...props} />} margin={menu}>
      {chapters.map(({ passage, item }) => (
        <Frame
          key={passage.index}
          passage={{ ...passage, anchor: item.id }}
          className={styles.chapter}
        >
          {passage.entry.images.length > 0 && <Pictures passage={passage} />}
          <Heading passage={passage} look="subtitle" />
          <Body passage={passage} />
        </Frame>
      ))}
    </MarginSection>
  );
}
