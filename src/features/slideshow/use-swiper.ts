import { useEffect, useRef, useState, type RefObject } from 'react';
import Swiper from 'swiper';
import { useReducedMotion } from '../controls/use-reduced-motion';

const slideMilliseconds = 600;

interface SwiperControl {
  /** Holds the track. It scrolls natively until Swiper has started. */
  frame: RefObject<HTMLDivElement | null>;
  isStarted: boolean;
  current: number;
  /** How many places the track can stop at, which is less than its slides if several fit. */
  total: number;
  select: (stop: number) => void;
  /** Moves just far enough to show the whole of a slide. */
  reveal: (slide: number) => void;
}

/** Runs Swiper's core alone, on slides that CSS has already sized. */
export function useSwiper(slideCount: number): SwiperControl {
  const frame = useRef<HTMLDivElement>(null);
  const swiper = useRef<Swiper>(undefined);
  const [place, setPlace] = useState<{ current: number; total: number }>();
  const speed = useReducedMotion() ? 0 : slideMilliseconds;

  useEffect(() => {
    const scroller = frame.current;
    const viewport = scroller?.firstElementChild;
    if (!scroller || !(viewport instanceof HTMLElement)) return;
    const report = ({ snapIndex, snapGrid }: Swiper): void =>
      setPlace({ current: Math.min(snapIndex, snapGrid.length - 1), total: snapGrid.length });
    // The visitor may have scrolled before the script arrived.
    const initialSlide = Math.round((scroller.scrollLeft / scroller.scrollWidth) * slideCount);
    scroller.scrollLeft = 0;
    const started = new Swiper(viewport, {
      slidesPerView: 'auto',
      initialSlide,
      speed: slideMilliseconds,
      on: { afterInit: report, snapIndexChange: report, snapGridLengthChange: report },
    });
    swiper.current = started;
    // Swiper measures again when a picture loads, which would undo a swipe in progress.
    const hideFromSwiper = (event: Event): void => event.stopPropagation();
    scroller.addEventListener('load', hideFromSwiper, true);
    return () => {
      scroller.removeEventListener('load', hideFromSwiper, true);
      started.destroy();
    };
  }, [slideCount]);

  const { current, total } = place ?? { current: 0, total: slideCount };

  function select(stop: number): void {
    swiper.current?.slideTo(Math.max(0, Math.min(stop, total - 1)), speed);
  }

  function reveal(slide: number): void {
    const othersInView = slideCount - total;
    if (slide < current) select(slide);
    else if (slide > current + othersInView) select(slide - othersInView);
  }

  return { frame, isStarted: place !== undefined, current, total, select, reveal };
}
