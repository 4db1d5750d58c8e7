'use client';

import type { Anchor } from 'monomer/blocks';
import { useEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import styles from './anchor-menu.module.css';

/** A section is current once its top is in this upper part of the window. */
const readingLine = 1 / 3;

function onMove(check: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['scroll', 'resize']) {
    addEventListener(event, check, { passive: true, signal: listening.signal });
  }
  return () => listening.abort();
}

function currentId(anchors: readonly Anchor[]): string | undefined {
  // A short last section never reaches the line.
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
  const line = innerHeight * (isAtEnd ? 1 : readingLine);
  const topOf = (id: string): number =>
    document.getElementById(id)?.getBoundingClientRect().top ?? Infinity;
  return anchors.findLast(({ id }) => topOf(id) <= line)?.id;
}

export function AnchorMenu({ anchors, label }: { anchors: Anchor[]; label: string }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const current = useSyncExternalStore(
    onMove,
    () => currentId(anchors),
    () => undefined,
  );

  useEffect(() => {
    // `scrollIntoView` would interrupt the page's own smooth scroll.
    const link = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (link)
      list.current?.scrollTo({ left: link.offsetLeft + (link.offsetWidth - innerWidth) / 2 });
  }, [current]);

  return (
    <nav aria-label={label} className={styles.bar}>
      <ul ref={list}>
        {anchors.map(({ id, label: name }) => (
          <li key={id}>
            <a
              href={`#${encodeURIComponent(id)}`}
              aria-current={id === current ? 'location' : undefined}
            >
              {name}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
