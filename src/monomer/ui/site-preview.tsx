// What a preview of the whole site adds to the site's own pages.
import type { ReactNode } from 'react';
import type { SiteTexts } from '../engine/site-texts';
import { ButtonLink } from './button';
import { Section } from './section';
import styles from './site-preview.module.css';
import { lookClass } from './text';

const timeFormat = {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

/** Only the browser knows the reader's zone. */
const inOwnZone = `{
  const time = document.currentScript.previousElementSibling;
  time.textContent = new Date(time.dateTime).toLocaleString(time.lang, ${JSON.stringify(timeFormat)});
}`;

interface BarProps {
  /** Its title. */
  release?: string;
  at?: string;
  exitHref: string;
  locale: string;
  texts: SiteTexts;
}

export function PreviewBar({ release, at, exitHref, locale, texts }: BarProps): ReactNode {
  return (
    <aside aria-label={texts.preview} className={styles.bar}>
      <strong className={styles.badge}>{texts.preview}</strong>
      <div className={styles.state}>
        {release && <span className={styles.title}>{release}</span>}
        {at && (
          <span>
            <time dateTime={at} lang={locale} suppressHydrationWarning>
              {new Date(at).toLocaleString(locale, { ...timeFormat, timeZone: 'UTC' })}
            </time>
            <script dangerouslySetInnerHTML={{ __html: inOwnZone }} />
          </span>
        )}
        {!release && !at && texts.previewLive}
      </div>
      <a href={exitHref} target="_top" rel="noreferrer" data-leaves-preview>
        {texts.previewExit}
      </a>
    </aside>
  );
}

interface GapProps {
  title: string;
  hint: string;
  exit?: { href: string; label: string };
}

/** Stands where the preview has nothing to show. */
export function PreviewGap({ title, hint, exit }: GapProps): ReactNode {
  return (
    <Section>
      <div className={styles.gap}>
        <h1 className={lookClass('heading')}>{title}</h1>
        <p className={lookClass('lead')}>{hint}</p>
        {exit && <ButtonLink href={exit.href}>{exit.label}</ButtonLink>}
      </div>
    </Section>
  );
}
