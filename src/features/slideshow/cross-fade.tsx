import { useAnimate } from 'framer-motion/mini';
import { classNames } from 'monomer/ui';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { useReducedMotion } from '../controls/use-reduced-motion';
import { slideMessages } from './messages';
import styles from './slideshow.module.css';

const fadeSeconds = 0.6;

interface CrossFadeProps {
  slides: readonly ReactNode[];
  current: number;
  locale: Locale;
  /** Screen readers hear a change that the visitor made, but not one made by a timer. */
  silent?: boolean;
  className?: string;
}

/** Stacks slides in one cell, so the tallest sets the height and nothing jumps. For islands. */
export function CrossFade({
  slides,
  current,
  locale,
  silent,
  className,
}: CrossFadeProps): ReactNode {
  const [stack, animate] = useAnimate<HTMLDivElement>();
  const shown = useRef(current);
  const isStill = useReducedMotion();

  useLayoutEffect(() => {
    const incoming = stack.current.children[current];
    if (shown.current !== current && incoming && !isStill) {
      animate(incoming, { opacity: [0, 1] }, { duration: fadeSeconds, ease: 'easeInOut' });
    }
    shown.current = current;
  }, [animate, current, isStill, stack]);

  return (
    <div
      ref={stack}
      className={classNames(styles.stack, className)}
      aria-live={silent ? 'off' : 'polite'}
    >
      {slides.map((slide, index) => (
        <div
          key={index}
          role="group"
          aria-label={slideMessages[locale].position(index + 1, slides.length)}
          className={styles.slide}
          inert={index !== current}
        >
          {slide}
        </div>
      ))}
    </div>
  );
}
