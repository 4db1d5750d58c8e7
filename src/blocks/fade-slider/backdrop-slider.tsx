import { Container, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { toTeaser } from '../../features/cards/teaser';
import { TeaserPicture } from '../../features/cards/teaser-parts';
import type { BlockProps } from '../kit';
import FadeSlider from './fade-slider.island';
import styles from './fade-slider.module.css';
import { SlideCopy } from './slide-copy';

export function BackdropSlider({
  entry,
  locale,
  lead,
}: BlockProps<'cardSlider', 'title' | 'cards'>): ReactNode {
  if (entry.cards.length === 0) return null;

  const slides = entry.cards.map((card, index) => (
    <div key={index} className={styles.scene}>
      <TeaserPicture
        teaser={toTeaser(card)}
        sizes="100vw"
        eager={lead && index === 0}
        className={styles.backdrop}
        behind
      />
      <Container>
        <SlideCopy card={card} lead={lead} look="title">
          {/* Every slide repeats it, and assistive technology meets only the one that shows. */}
          <Text of={entry} field="title" as={titleTag(lead && index === 0)} look="eyebrow" />
        </SlideCopy>
      </Container>
    </div>
  ));
  return (
    <div data-tone="ink">
      <FadeSlider
        slides={slides}
        locale={locale}
        classes={{ root: styles.stage, controls: styles.overlay }}
      />
    </div>
  );
}
