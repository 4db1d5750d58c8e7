import type { Anchor } from 'monomer/blocks';
import { useSyncExternalStore, type ReactNode } from 'react';
import styles from './chapter-menu.module.css';

/** How far the page has scrolled, in pixels, when the menu starts to hold its place. */
const fixedFrom = 950;

function onScroll(onChange: () => void): () => void {
  addEventListener('scroll', onChange, { passive: true });
  return () => removeEventListener('scroll', onChange);
}

/** The last chapter that has reached the upper third of the window. */
function currentOf(items: readonly Anchor[]): string | undefined {
  const reached = items.findLast(({ id }) => {
    const top = document.getElementById(id)?.getBoundingClientRect().top;
    return top !== undefined && top < innerHeight / 3;
  });
  return (reached ?? items[0])?.id;
}

export default function ChapterMenu(props: { label: string; items: Anchor[] }): ReactNode {
  const { label, items } = props;
  const isFixed = useSyncExternalStore(
    onScroll,
    () => scrollY >= fixedFrom,
    () => false,
  );
  const current = useSyncExternalStore(
    onScroll,
    () => currentOf(items),
    () => items[0]?.id,
  );
  return (
    <nav aria-label={label} data-fixed={isFixed} className={styles.menu}>
      {items.map(({ id, label }, index) => (
        <a key={index} href={`#${id}`} aria-current={id === current && 'location'}>
          {label}
        </a>
      ))}
    </nav>
  );
}
