// The layout that the scaffolded views share. Change it freely, or give a view its own.
import { lookClass, Section, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import styles from './parts.module.css';

type Look = 'plain' | 'page' | 'hero' | 'article' | 'call' | 'quote' | 'person' | 'figure';

const tones: Partial<Record<Look, Tone>> = { hero: 'mist', quote: 'mist' };

interface BlockProps {
  look?: Look;
  /** The title, and the lines around it. */
  head?: ReactNode;
  media?: ReactNode;
  /** What takes the whole width under the rest, such as a row of cards. */
  after?: ReactNode;
  children?: ReactNode;
}

/** A band of the page. Inside another block, the style sheet makes it a card or a row. */
export function Block({ look = 'plain', head, media, after, children }: BlockProps): ReactNode {
  return (
    <Section tone={tones[look]}>
      <div className={styles.block} data-look={look}>
        <div className={styles.words}>
          <div className={styles.head}>{head}</div>
          <div className={styles.body}>{children}</div>
        </div>
        <div className={styles.media}>{media}</div>
        <div className={styles.after}>{after}</div>
      </div>
    </Section>
  );
}

/** An entry that has a page of its own, where another page mentions it. */
export function Teaser(props: {
  href: string;
  title?: string;
  media?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const title = (
    <h3 className={lookClass('title')}>
      <a href={props.href} className={styles.stretched}>
        {props.title ?? decodeURIComponent(props.href)}
      </a>
    </h3>
  );
  return (
    <Block head={title} media={props.media}>
      {props.children}
    </Block>
  );
}

export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

export function Column({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.column}>{children}</div>;
}

export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
