import { Section, Text } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader } from '../../features/cards/cards-header';
import { toTeaser } from '../../features/cards/teaser';
import { TeaserPicture } from '../../features/cards/teaser-parts';
import type { BlockProps } from '../kit';
import FadeSlider from './fade-slider.island';
import styles from './fade-slider.module.css';
import { SlideCopy } from './slide-copy';
import { stopOf } from './stops';

const classes = { root: styles.timeline, stops: styles.rail, controls: styles.controls };

export function Timeline(props: BlockProps<'cardSlider', 'title' | 'cards'>): ReactNode {
  const { cards } = props.entry;
  if (cards.length === 0) return null;

  const stops = cards.map((card, slide) => stopOf(card, slide, ['year', 'label', 'title']));
  const slides = cards.map((card, index) => (
    <div key={index} className={styles.pair}>
      <SlideCopy card={card} lead={props.lead} look="subtitle">
        <Text of={card} field="year" look="display" className={styles.year} />
      </SlideCopy>
      <TeaserPicture teaser={toTeaser(card)} sizes="(min-width: 900px) 50vw, 100vw" />
    </div>
  ));
  return (
    <Section tone="mist">
      <CardsHeader {...props} />
      <FadeSlider slides={slides} locale={props.locale} groups={[{ stops }]} classes={classes} />
    </Section>
  );
}
