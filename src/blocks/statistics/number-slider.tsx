import { lookClass, Prose, Text, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { CardContainerField } from '../../features/cards/cards-header';
import { CarouselSection } from '../../features/cards/carousel-section';
import { itemTitleTag } from '../../features/cards/teaser-parts';
import type { PerView } from '../../features/slideshow/carousel';
import type { Locale } from '../../messages';
import type { BlockProps, CardEntry } from '../kit';
import { Figure, figureCards } from './figure';
import { percentOf } from './figures';
import styles from './statistics.module.css';

interface SlideProps {
  card: CardEntry;
  index: number;
  locale: Locale;
  lead: boolean;
}

function Caption({ card, lead }: SlideProps): ReactNode {
  return (
    <>
      <Text of={card} field="title" as={itemTitleTag(lead)} className={styles.caption} />
      <Prose of={card} field="description" look="note" />
    </>
  );
}

export function BigNumber(props: SlideProps): ReactNode {
  return (
    <div className={styles.number}>
      <span aria-hidden className={lookClass('note')}>
        {String(props.index + 1).padStart(2, '0')}
      </span>
      <div className={styles.emphasis}>
        <Figure {...props} look="display" />
      </div>
      <Caption {...props} />
    </div>
  );
}

export function Ring(props: SlideProps): ReactNode {
  const circle = { cx: 50, cy: 50, r: 47, pathLength: 100 };
  return (
    <div className={styles.share}>
      <div className={styles.ring}>
        <svg viewBox="0 0 100 100" aria-hidden>
          <circle {...circle} />
          <circle {...circle} strokeDasharray={`${percentOf(props.card.value)} 100`} />
        </svg>
        <Figure {...props} look="title" />
      </div>
      <Caption {...props} />
    </div>
  );
}

interface Options {
  Slide: (props: SlideProps) => ReactNode;
  tone: Tone;
  perView: PerView;
}

export function NumberSlider(
  props: BlockProps<'cardContainer', CardContainerField, Options>,
): ReactNode {
  const { entry, locale, lead, options } = props;
  const { Slide, tone, perView } = options;
  const slides = figureCards(entry.cards).map((card, index) => (
    <Slide key={index} {...{ card, index, locale, lead }} />
  ));
  return <CarouselSection block={props} {...{ slides, tone, perView }} controls="arrows" />;
}
