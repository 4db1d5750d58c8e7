import { ChevronsLeftRight } from 'lucide-react';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import styles from './comparison.module.css';

const messages = defineMessages({
  'pt-BR': { before: 'Antes', after: 'Depois', divider: 'Divisória entre antes e depois' },
  es: { before: 'Antes', after: 'Después', divider: 'Divisor entre antes y después' },
  en: { before: 'Before', after: 'After', divider: 'Divider between before and after' },
});

const startPercent = 35;

const keySteps: Readonly<Record<string, number>> = {
  ArrowLeft: -5,
  ArrowDown: -5,
  ArrowRight: 5,
  ArrowUp: 5,
  Home: -100,
  End: 100,
};

interface Side {
  picture: ReactNode;
  caption?: string;
}

export default function Comparison({
  before,
  after,
  locale,
}: {
  before: Side;
  after: Side;
  locale: Locale;
}): ReactNode {
  const texts = messages[locale];
  const [percent, setPercent] = useState(startPercent);
  const moveTo = (next: number): void => setPercent(Math.max(0, Math.min(100, next)));

  function follow({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    moveTo(((clientX - left) / width) * 100);
  }

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may have come down only to scroll the page.
    if (event.pointerType !== 'touch') follow(event);
  }

  function step(event: KeyboardEvent): void {
    const change = keySteps[event.key];
    if (!change) return;
    event.preventDefault();
    moveTo(percent + change);
  }

  return (
    <figure>
      <div
        data-tone="ink"
        className={styles.stage}
        onPointerDown={grab}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)
        }
        onPointerUp={follow}
        onDragStart={(event) => event.preventDefault()}
      >
        <div className={styles.after}>
          {after.picture}
          <span>{texts.after}</span>
        </div>
        <div className={styles.before} style={{ clipPath: `inset(0 ${100 - percent}% 0 0)` }}>
          {before.picture}
          <span>{texts.before}</span>
        </div>
        <div className={styles.divider} style={{ left: `${percent}%` }}>
          <div
            role="slider"
            tabIndex={0}
            aria-label={texts.divider}
            aria-valuemin={0}
            aria-valuemax={100}
            aria-valuenow={Math.round(percent)}
            onKeyDown={step}
          >
            <ChevronsLeftRight />
          </div>
        </div>
      </div>
      <figcaption className={styles.captions}>
        <span>{before.caption}</span>
        {after.caption !== before.caption && <span>{after.caption}</span>}
      </figcaption>
    </figure>
  );
}
