import { Button, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { messages } from './messages';
import styles from './states.module.css';

interface LoadFailureProps {
  locale: Locale;
  onRetry: () => void;
  /** Says what failed, in place of the general text. */
  title?: string;
}

export function LoadFailure({ locale, onRetry, title }: LoadFailureProps): ReactNode {
  const texts = messages[locale];
  return (
    <div role="alert" className={styles.state}>
      <p className={lookClass('heading')}>{title ?? texts.failed}</p>
      <Button look="secondary" onClick={() => onRetry()}>
        {texts.retry}
      </Button>
    </div>
  );
}

interface EmptyStateProps {
  title: string;
  hint?: string;
  /** The way on, such as a button that clears the filters. */
  children?: ReactNode;
}

export function EmptyState({ title, hint, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.state}>
      <p className={lookClass('heading')}>{title}</p>
      {hint && <p className={lookClass('note')}>{hint}</p>}
      {children}
    </div>
  );
}
