// The parts of a page about one record.
import { ArrowLeft } from 'lucide-react';
import { ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { MessageContent } from '../../portal/contracts/office';
import { EmptyState } from '../controls/states';
import styles from './detail.module.css';
import { amountOf } from './names';
import { officeMessages } from './office-messages';
import { sections, type SectionPath } from './sections';
import { StatusTag } from './status-tag';

interface Place {
  section: SectionPath;
  locale: Locale;
}

interface DetailProps extends Place {
  title: string;
  status?: string;
  aside: ReactNode;
  children: ReactNode;
}

export function Detail({
  section,
  locale,
  title,
  status,
  aside,
  children,
}: DetailProps): ReactNode {
  return (
    <>
      <header className={styles.header}>
        <a href={section}>
          <ArrowLeft size={16} /> {sections[section][locale]}
        </a>
        <h1 className={lookClass('subtitle')}>{title}</h1>
        {status && <StatusTag status={status} locale={locale} />}
      </header>
      <div className={styles.columns}>
        <div>{children}</div>
        <div>{aside}</div>
      </div>
    </>
  );
}

export function Missing({ section, locale }: Place): ReactNode {
  return (
    <EmptyState title={officeMessages[locale].missing}>
      <ButtonLink href={section}>{sections[section][locale]}</ButtonLink>
    </EmptyState>
  );
}

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className={styles.panel}>
      <h2 className={lookClass('eyebrow')}>{title}</h2>
      {children}
    </section>
  );
}

/** Those with no value are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Written({ children }: { children: string }): ReactNode {
  return <p className={styles.written}>{children}</p>;
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

interface LinesProps {
  lines: MessageContent['Items'];
  locale: Locale;
  children?: ReactNode;
}

export function Lines({ lines, locale, children }: LinesProps): ReactNode {
  return (
    <Panel title={officeMessages[locale].products}>
      <Rows>
        {lines.map((line, index) => (
          <li key={index}>
            <span>
              {line.Product__r.Name} <small>{line.Product__r.External_Id__c}</small>
            </span>
            <span>{amountOf(line, locale)}</span>
          </li>
        ))}
      </Rows>
      {children}
    </Panel>
  );
}
