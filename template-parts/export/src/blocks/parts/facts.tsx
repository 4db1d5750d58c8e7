import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import styles from './parts.module.css';

/** The day that the value names, whatever the server's time zone. */
export function day(value: string | undefined, locale: string): string | undefined {
  const format = { dateStyle: 'long', timeZone: 'UTC' } as const;
  return value && new Date(value.slice(0, 10)).toLocaleDateString(locale, format);
}

export function Day({ value, locale }: { value?: string; locale: string }): ReactNode {
  if (!value) return null;
  return (
    <time dateTime={value} className={lookClass('eyebrow')}>
      {day(value, locale)}
    </time>
  );
}

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.facts}>{children}</dl>;
}

export function Fact(props: { label: string; value?: string; isStrong?: boolean }): ReactNode {
  if (!props.value) return null;
  return (
    <div>
      <dt className={lookClass('note')}>{props.label}</dt>
      <dd className={props.isStrong ? lookClass('subtitle') : undefined}>{props.value}</dd>
    </div>
  );
}

function List({
  values,
  className,
}: {
  values: (string | undefined)[];
  className?: string;
}): ReactNode {
  if (!values.some(Boolean)) return null;
  return (
    <ul className={className}>
      {values.map((value, index) => value && <li key={index}>{value}</li>)}
    </ul>
  );
}

export function Tags({ values }: { values: (string | undefined)[] }): ReactNode {
  return <List values={values} className={styles.tags} />;
}

export function Points({ values }: { values: string[] }): ReactNode {
  return <List values={values} className={styles.points} />;
}
