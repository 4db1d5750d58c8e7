import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader } from '../../features/cards/cards-header';
import { toTeaser } from '../../features/cards/teaser';
import { TeaserPicture } from '../../features/cards/teaser-parts';
import type { BlockProps } from '../kit';
import FadeSlider from './fade-slider.island';
import styles from './fade-slider.module.css';
import { SlideCopy } from './slide-copy';
import { groupedStops } from './stops';

const classes = { root: styles.sideNav, stops: styles.menu, controls: styles.controls };

export function SideNavSlider(props: BlockProps<'cardSlider', 'title' | 'cards'>): ReactNode {
  const { entry, locale, lead } = props;
  if (entry.cards.length === 0) return null;

  const slides = entry.cards.map((card, index) => (
    <div key={index} className={styles.pair}>
      <TeaserPicture teaser={toTeaser(card)} sizes="(min-width: 900px) 40vw, 100vw" />
      <SlideCopy card={card} lead={lead} look="subtitle" />
    </div>
  ));
  return (
    <Section>
      <CardsHeader {...props} />
      <FadeSlider
        slides={slides}
        locale={locale}
        groups={groupedStops(entry.cards)}
        classes={classes}
      />
    </Section>
  );
}
