import type { RenderEntry, Showing } from 'monomer/blocks';
import { Prose, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type {
  BaseComponentEntry,
  CardContainerEntry,
  CardSliderEntry,
  RichTextContainerEntry,
  TextBlockEntry,
} from '../../../codegen/generated/model';
import { EntryButton } from '../controls/entry-button';
import styles from './cards.module.css';
import { itemTitleTag } from './teaser-parts';

/** The fields of a card block that has this header. */
export const cardContainerFields = [
  'title',
  'topHeading',
  'description',
  'mobileDescription',
  'buttonLabel',
  'buttonLink',
  'cards',
] as const;

/** The fields of a text block that has this header. */
export const richTextContainerFields = ['title', 'items', 'cards'] as const;

/** The fields of a base component that has this header. */
export const baseComponentFields = ['title', 'subtitle', 'buttonLabel', 'buttonLink'] as const;

export type CardContainerField = (typeof cardContainerFields)[number];
export type BaseComponentField = (typeof baseComponentFields)[number];

/** A block of either type that holds cards. */
export type CardHolder =
  | Showing<CardContainerEntry, CardContainerField>
  | Showing<RichTextContainerEntry, (typeof richTextContainerFields)[number]>;

interface HeaderProps {
  entry:
    | CardHolder
    | Showing<CardSliderEntry, 'title'>
    | Showing<BaseComponentEntry, BaseComponentField>;
  lead: boolean;
  renderEntry: RenderEntry;
}

/** The title above a block's cards, with its introduction beside it on wide screens. */
export function CardsHeader({ entry, lead, renderEntry }: HeaderProps): ReactNode {
  return (
    <div className={styles.header}>
      <div className={styles.stack}>
        {entry.__typename === 'CardContainer' && (
          <Text of={entry} field="topHeading" look="eyebrow" />
        )}
        <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      </div>
      <div className={styles.stack}>
        {entry.__typename === 'CardContainer' && <Introduction entry={entry} />}
        {entry.__typename === 'BaseComponent' && (
          <>
            <Text of={entry} field="subtitle" look="lead" />
            <EntryButton of={entry} look="secondary" />
          </>
        )}
        {entry.__typename === 'RichTextContainer' &&
          entry.items.map((passage, index) => (
            <Passage key={index} passage={passage} lead={lead} renderEntry={renderEntry} />
          ))}
      </div>
    </div>
  );
}

function Introduction({
  entry,
}: {
  entry: Showing<CardContainerEntry, CardContainerField>;
}): ReactNode {
  const wideOnly = entry.mobileDescription && styles.beyondPhones;
  return (
    <>
      <Prose of={entry} field="description" look="lead" className={wideOnly} />
      <Prose of={entry} field="mobileDescription" look="lead" className={styles.onPhones} />
      <EntryButton of={entry} look="secondary" />
    </>
  );
}

function Passage(props: Omit<HeaderProps, 'entry'> & { passage: TextBlockEntry }): ReactNode {
  const { passage, lead, renderEntry } = props;
  return (
    <>
      <Text of={passage} field="topHeading" look="eyebrow" />
      <Text of={passage} field="title" as={itemTitleTag(lead)} look="heading" />
      <Prose of={passage} field="richText" look="lead" renderEntry={renderEntry} />
      <Prose of={passage} field="disclaimer" look="note" renderEntry={renderEntry} />
      <EntryButton of={passage} look="secondary" />
    </>
  );
}
