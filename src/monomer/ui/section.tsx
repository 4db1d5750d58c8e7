import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './section.module.css';

export type Tone = 'paper' | 'mist' | 'ink';

interface ContainerProps {
  className?: string;
  children: ReactNode;
}

/** The page's one grid: everything inside shares its left and right edge. */
export function Container({ className, children }: ContainerProps): ReactNode {
  return <div className={classNames(styles.container, className)}>{children}</div>;
}

/** A full-bleed band with the standard rhythm. `className` lays out its container. */
export function Section({ tone = 'paper', ...props }: ContainerProps & { tone?: Tone }): ReactNode {
  return (
    <div data-tone={tone} className={styles.section}>
      <Container {...props} />
    </div>
  );
}
