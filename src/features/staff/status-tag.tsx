import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { statusName } from './names';
import styles from './records.module.css';

const stages = {
  waiting: ['Requested', 'On Hold', 'Under Analysis', 'open', 'unassigned'],
  done: ['Package Received', 'Delivered', 'handled', 'assigned'],
  dropped: ['Cancelled', 'unconfirmed', 'deleted'],
};

export function StatusTag({ status, locale }: { status: string; locale: Locale }): ReactNode {
  const [stage] = Object.entries(stages).find(([, statuses]) => statuses.includes(status)) ?? [];
  return (
    <span className={styles.status} data-stage={stage}>
      {statusName(status, locale)}
    </span>
  );
}
