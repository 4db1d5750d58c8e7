import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './form.module.css';

interface NoticeProps {
  tone: 'success' | 'failure';
  children: ReactNode;
}

/** An outcome told in place, where a dialog would be too much. */
export function FormNotice({ tone, children }: NoticeProps): ReactNode {
  return (
    <div role={tone === 'failure' ? 'alert' : 'status'} className={styles.notice} data-kind={tone}>
      {tone === 'failure' ? <CircleAlert /> : <CircleCheck />}
      <div>{children}</div>
    </div>
  );
}
