import { Prose, Text, type Look } from 'monomer/ui';
import type { ReactNode } from 'react';
import { itemTitleTag } from '../../features/cards/teaser-parts';
import { EntryButton } from '../../features/controls/entry-button';
import type { CardEntry } from '../kit';
import styles from './fade-slider.module.css';

interface Props {
  card: CardEntry;
  lead: boolean;
  look: Look;
  /** Stands above the title. */
  children?: ReactNode;
}

export function SlideCopy({ card, lead, look, children }: Props): ReactNode {
  return (
    <div className={styles.copy}>
      {children}
      <Text of={card} field="title" as={itemTitleTag(lead)} look={look} />
      <Prose of={card} field="description" look="lead" />
      <EntryButton of={card} />
    </div>
  );
}
