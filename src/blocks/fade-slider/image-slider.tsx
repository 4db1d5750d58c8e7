import { editTags } from 'monomer/blocks';
import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader } from '../../features/cards/cards-header';
import { toTeaser, type Teaser } from '../../features/cards/teaser';
import { TeaserCopy, TeaserPicture } from '../../features/cards/teaser-parts';
import type { BlockProps, TextBlockEntry } from '../kit';
import FadeSlider from './fade-slider.island';
import styles from './fade-slider.module.css';

const classes = { root: styles.viewer, controls: styles.sides };

/** A passage's pictures are slides too, each captioned by its own title. */
function picturesOf(passage: TextBlockEntry): Teaser[] {
  return passage.images.map((image) => ({
    image: { value: image, edit: editTags(passage, 'images') },
    title: image.title ? { value: image.title, edit: {} } : undefined,
  }));
}

export function ImageSlider(
  props: BlockProps<'richTextContainer', 'title' | 'items' | 'cards'>,
): ReactNode {
  const { entry, locale, lead } = props;
  const teasers = [...entry.cards.map(toTeaser), ...entry.items.flatMap(picturesOf)];
  if (teasers.length === 0) return null;

  const slides = teasers.map((teaser, index) => (
    <figure key={index} className={styles.figure}>
      <TeaserPicture teaser={teaser} sizes="100vw" />
      <figcaption>
        <TeaserCopy teaser={teaser} locale={locale} lead={lead} />
      </figcaption>
    </figure>
  ));
  return (
    <Section>
      <CardsHeader {...props} />
      <FadeSlider slides={slides} locale={locale} classes={classes} />
    </Section>
  );
}
