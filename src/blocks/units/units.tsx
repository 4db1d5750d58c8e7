import { Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type CardContainerField } from '../../features/cards/cards-header';
import BackButton from '../../features/controls/back-button.island';
import { sitePath } from '../../features/site-paths';
import Carousel from '../../features/slideshow/carousel.island';
import type { BlockProps } from '../kit';
import { messages } from './messages';
import { placesOf } from './places';
import UnitSelector from './unit-selector.island';
import styles from './units.module.css';
import WorldMap from './world-map.island';

export function UnitsMap(
  props: BlockProps<'cardContainer', CardContainerField | 'mobileMoreInfo'>,
): ReactNode {
  const { entry, locale, lead } = props;
  const places = placesOf(entry.cards, lead);
  if (places.length === 0) return null;
  return (
    <Section tone="ink">
      <div className={styles.back}>
        <BackButton href={sitePath('home', locale)}>{messages[locale].back}</BackButton>
      </div>
      <CardsHeader {...props} />
      <WorldMap places={places} locale={locale} hint={entry.mobileMoreInfo} />
    </Section>
  );
}

export function GlobeSlider(
  props: BlockProps<'richTextContainer', 'title' | 'items' | 'cards'>,
): ReactNode {
  const { entry, locale, lead } = props;
  const places = placesOf(entry.cards, lead);
  if (places.length === 0) return null;
  const cards = places.map(({ address, links }, index) => (
    <div key={index} className={styles.card}>
      {address}
      {links}
    </div>
  ));
  return (
    <Section tone="ink" className={styles.globe}>
      <CardsHeader {...props} />
      <div className={styles.narrow}>
        <UnitSelector labels={places.map(({ label }) => label)} cards={cards} locale={locale} />
      </div>
      <div className={styles.wide}>
        <Carousel
          slides={cards}
          locale={locale}
          label={entry.title}
          perView={{ 0: 3, 600: 3, 900: 3, 1200: 3 }}
          controls="arrows"
        />
      </div>
    </Section>
  );
}
