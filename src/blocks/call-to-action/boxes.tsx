import { anchorIdOf } from 'monomer/blocks';
import { Prose, Section, Text, titleTag, type ButtonLook } from 'monomer/ui';
import type { ReactNode } from 'react';
import { toTeaser } from '../../features/cards/teaser';
import { itemTitleTag, TeaserPicture } from '../../features/cards/teaser-parts';
import { EntryButton } from '../../features/controls/entry-button';
import type { BlockProps } from '../kit';
import styles from './call-to-action.module.css';

type BoxProps = BlockProps<
  'cardContainer',
  'title' | 'topHeading' | 'description' | 'buttonLabel' | 'buttonLink' | 'cards'
>;

function Invitation({ entry, lead, button }: BoxProps & { button: ButtonLook }): ReactNode {
  return (
    <div className={styles.stack}>
      <Text of={entry} field="topHeading" look="eyebrow" />
      <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      <Prose of={entry} field="description" look="lead" />
      <EntryButton of={entry} look={button} />
    </div>
  );
}

/** The first card gives the picture. */
export function PressBox(props: BoxProps): ReactNode {
  const {
    title,
    description,
    cards: [card],
  } = props.entry;
  if (!title && !description) return null;
  return (
    <Section>
      <div className={styles.press}>
        {card && <TeaserPicture teaser={toTeaser(card)} sizes="(min-width: 900px) 33vw, 90vw" />}
        <Invitation {...props} button="secondary" />
      </div>
    </Section>
  );
}

/** The jobs are in Brazil, so it shows in other languages only if the editor says so. */
export function CareersBox(props: BoxProps): ReactNode {
  const {
    title,
    description,
    visibleLocales,
    cards: [card],
  } = props.entry;
  if ((!title && !description) || (visibleLocales.length === 0 && props.locale !== 'pt-BR'))
    return null;
  return (
    <Section>
      <div data-tone="ink" className={styles.careers}>
        <Invitation {...props} button="primary" />
        {card && <TeaserPicture teaser={toTeaser(card)} sizes="(min-width: 900px) 45vw, 90vw" />}
      </div>
    </Section>
  );
}

export function ContactBox({
  entry,
  lead,
  renderEntry,
}: BlockProps<'richTextContainer', 'title' | 'items'>): ReactNode {
  if (!entry.title && entry.items.length === 0) return null;
  return (
    <Section tone="ink" className={styles.contact}>
      <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      {entry.items.map((item, index) => (
        <div key={index} id={anchorIdOf(item)} className={styles.stack}>
          <Text of={item} field="topHeading" look="eyebrow" />
          <Text
            of={item}
            field="title"
            as={entry.title ? itemTitleTag(lead) : 'h2'}
            look="heading"
          />
          <Prose of={item} field="richText" look="note" renderEntry={renderEntry} />
          <EntryButton of={item} look={index === 0 ? 'primary' : 'secondary'} />
        </div>
      ))}
    </Section>
  );
}
