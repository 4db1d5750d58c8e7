import type { ViewProps } from 'monomer/blocks';
import type { Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { CardHolder } from '../../features/cards/cards-header';
import { CarouselSection } from '../../features/cards/carousel-section';
import { toTeaser } from '../../features/cards/teaser';
import type { TeaserProps } from '../../features/cards/teaser-parts';
import type { CarouselProps } from '../../features/slideshow/carousel';
import type { Locale } from '../kit';

interface Options extends Pick<CarouselProps, 'perView' | 'controls'> {
  Card: (props: TeaserProps) => ReactNode;
  tone?: Tone;
  /** With fewer cards than this there are no buttons, at any width. */
  controlsFrom?: number;
}

export function CardCarousel(props: ViewProps<CardHolder, Locale, Options>): ReactNode {
  const { entry, locale, lead, options } = props;
  const { Card, tone, perView, controls, controlsFrom = 2 } = options;

  const slides = entry.cards.map((card, index) => (
    <Card key={index} teaser={toTeaser(card)} locale={locale} lead={lead} />
  ));
  return (
    <CarouselSection
      block={props}
      {...{ slides, tone, perView }}
      controls={slides.length < controlsFrom ? 'none' : controls}
    />
  );
}
