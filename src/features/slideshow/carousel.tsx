import { classNames } from 'monomer/ui';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import type { Locale } from '../../messages';
import styles from './carousel.module.css';
import { Arrows, Bullets } from './controls';
import { slideMessages } from './messages';
import { useSwiper } from './use-swiper';

/** How many slides fit from each breakpoint on. A fraction lets the next one peek in. */
export type PerView = Record<0 | 600 | 900 | 1200, number>;

export interface CarouselProps {
  slides: ReactNode[];
  locale: Locale;
  label?: string;
  perView: PerView;
  /** `pages` is bullets and arrows, from 900 px. Swiping and the keyboard always work. */
  controls: 'arrows' | 'pages' | 'none';
}

type Variables = CSSProperties & Record<`--${string}`, number>;

const keySteps: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export default function Carousel(props: CarouselProps): ReactNode {
  const { slides, locale, label, perView, controls } = props;
  const { frame, isStarted, current, total, select, reveal } = useSwiper(slides.length);
  const messages = slideMessages[locale];

  const breakpoints = Object.entries(perView);
  const variables: Variables = { '--progress': (current + 1) / total };
  for (const [width, count] of breakpoints) variables[`--from-${width}`] = count;
  // CSS hides the controls where every slide fits, so that nothing moves when Swiper starts.
  const fits = breakpoints.filter(([, count]) => slides.length <= count).map(([width]) => width);

  function stepByKey(event: KeyboardEvent): void {
    const step = keySteps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    select(current + step);
  }

  const position = { current, total, locale, onSelect: select };
  return (
    <div
      role="group"
      aria-roledescription={messages.carousel}
      aria-label={label}
      className={classNames(styles.carousel, controls === 'pages' && styles.paged)}
      style={variables}
      data-fits={fits.join(' ')}
      onKeyDown={stepByKey}
    >
      <div ref={frame} className={styles.frame} data-started={isStarted} tabIndex={0}>
        <div className={styles.viewport}>
          <div className="swiper-wrapper">
            {slides.map((slide, index) => (
              <div
                key={index}
                role="group"
                aria-label={messages.position(index + 1, slides.length)}
                className="swiper-slide"
                // A slide that moved under a pressed pointer would lose the click.
                onFocus={({ target }) => target.matches(':focus-visible') && reveal(index)}
              >
                {slide}
              </div>
            ))}
          </div>
        </div>
      </div>
      <div className={styles.controls}>
        <div className={styles.progress} />
        <div className={styles.buttons}>
          {controls === 'pages' && <Bullets {...position} />}
          {controls !== 'none' && <Arrows {...position} />}
        </div>
      </div>
    </div>
  );
}
