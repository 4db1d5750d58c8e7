import { Section, type Tone } from 'monomer/ui';
import type { ComponentProps, ReactNode } from 'react';
import type { CarouselProps } from '../slideshow/carousel';
import Carousel from '../slideshow/carousel.island';
import { CardsHeader } from './cards-header';

interface Props extends Pick<CarouselProps, 'slides' | 'perView' | 'controls'> {
  block: ComponentProps<typeof CardsHeader> & Pick<CarouselProps, 'locale'>;
  tone?: Tone;
  children?: ReactNode;
}

/** A container's header above its slides. With no slides, it is left out. */
export function CarouselSection({ block, tone, children, ...carousel }: Props): ReactNode {
  if (carousel.slides.length === 0) return null;
  return (
    <Section tone={tone}>
      <CardsHeader {...block} />
      <Carousel {...carousel} locale={block.locale} label={block.entry.title} />
      {children}
    </Section>
  );
}
