import type { MediaLayout } from '../../features/media/media-card';
import styles from './media-grid.module.css';

/** The class of the list that holds cards of a layout. */
export function arrangementOf(layout: MediaLayout): string | undefined {
  if (layout === 'horizontal' || layout === 'big') return styles.rows;
  return layout === 'poster' || layout === 'speaker' ? styles.tiles : styles.columns;
}
