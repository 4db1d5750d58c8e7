import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { statusGroup, statusName } from './statuses';
import styles from './tracking.module.css';

export function StatusBadge({ status, locale }: { status: string; locale: Locale }): ReactNode {
  return (
    <span className={styles.badge} data-group={statusGroup(status)}>
      {statusName(status, locale)}
    </span>
  );
}
