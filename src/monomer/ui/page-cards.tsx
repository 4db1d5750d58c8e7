import type { ReactNode } from 'react';
import type { PageSummary } from '../engine/loading/page-summaries';
import { decodePath } from '../engine/paths';
import { truncate } from '../shared/truncate';
import styles from './page-cards.module.css';
import { Picture } from './picture';
import { lookClass } from './text';

interface Props {
  pages: readonly PageSummary[];
  /** The element of each title. */
  as?: 'h2' | 'h3';
}

/** Links to pages, each with as much of its picture, title and description as it has. */
export function PageCards({ pages, as: Title = 'h3' }: Props): ReactNode {
  if (pages.length === 0) return null;
  return (
    <ul className={styles.cards}>
      {pages.map(({ href, title, description, image }, index) => (
        <li key={index} className={styles.card}>
          {image && <Picture image={image} sizes="(min-width: 900px) 30vw, 90vw" />}
          <Title className={lookClass('heading')}>
            <a href={href}>{title ?? decodePath(href)}</a>
          </Title>
          {description && <p className={lookClass('note')}>{truncate(description, 180)}</p>}
        </li>
      ))}
    </ul>
  );
}
