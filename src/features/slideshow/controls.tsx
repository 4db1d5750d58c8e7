import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { StepButton } from '../controls/step-button';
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
      <StepButton label={previous} isAtEnd={current <= 0} onStep={() => onSelect(current - 1)}>
        <ArrowLeft />
      </StepButton>
      <StepButton label={next} isAtEnd={current >= total - 1} onStep={() => onSelect(current + 1)}>
        <ArrowRight />
      </StepButton>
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
