import { ArrowLeft, ArrowRight } from 'lucide-react';
import { IconButton } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { slideMessages } from './messages';
import styles from './slideshow.module.css';

export interface SlideControlProps {
  current: number;
  total: number;
  locale: Locale;
  onSelect: (index: number) => void;
}

/** Previous is disabled on the first slide, and next on the last. */
export function Arrows({ current, total, locale, onSelect }: SlideControlProps): ReactNode {
  const { previous, next } = slideMessages[locale];
  return (
    <div className={styles.arrows}>
      <IconButton label={previous} disabled={current <= 0} onClick={() => onSelect(current - 1)}>
        <ArrowLeft />
      </IconButton>
      <IconButton
        label={next}
        disabled={current >= total - 1}
        onClick={() => onSelect(current + 1)}
      >
        <ArrowRight />
      </IconButton>
    </div>
  );
}

export function Bullets({ current, total, locale, onSelect }: SlideControlProps): ReactNode {
  return (
    <div className={styles.bullets}>
      {Array.from({ length: total }, (_, index) => (
        <button
          key={index}
          type="button"
          className={styles.bullet}
          aria-label={slideMessages[locale].position(index + 1, total)}
          aria-current={index === current}
          onClick={() => onSelect(index)}
        />
      ))}
    </div>
  );
}
