import { useRef, useState, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { LoadMore } from '../controls/pagination';
import { useFocusOnAdded } from '../controls/use-focus-on-added';
import { useMediaQuery } from '../controls/use-media-query';
import styles from './growing-list.module.css';

const widths = ['narrow', 'medium', 'wide'] as const;
type Width = (typeof widths)[number];

interface Props {
  items: ReactNode[];
  /** Medium starts at 745 px, and wide at 1200 px. */
  growth: Record<Width, { start: number; step: number }>;
  locale: Locale;
  className?: string;
}

/** A list that starts short and grows by a button. CSS hides the rest, so nothing jumps on load. */
export default function GrowingList({ items, growth, locale, className }: Props): ReactNode {
  const [presses, setPresses] = useState(0);
  const isMedium = useMediaQuery('(min-width: 745px)', false);
  const isWide = useMediaQuery('(min-width: 1200px)', false);
  const shownAt = (width: Width): number => growth[width].start + presses * growth[width].step;
  const where = (holds: (shown: number) => boolean): string =>
    widths.filter((width) => holds(shownAt(width))).join(' ');
  const shown = shownAt(isWide ? 'wide' : isMedium ? 'medium' : 'narrow');
  const list = useRef<HTMLUListElement>(null);
  const expectMore = useFocusOnAdded(list, shown);

  function grow(): void {
    expectMore();
    setPresses(presses + 1);
  }

  return (
    <div className={styles.growing}>
      <ul ref={list} className={className}>
        {items.map((item, index) => (
          <li key={index} data-hidden-when={where((shown) => index >= shown)}>
            {item}
          </li>
        ))}
      </ul>
      <div className={styles.more} data-hidden-when={where((shown) => items.length <= shown)}>
        <LoadMore shown={shown} total={items.length} locale={locale} onMore={grow} />
      </div>
    </div>
  );
}
