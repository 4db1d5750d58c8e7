import type { ReactNode } from 'react';
import { homePath } from '../engine/paths';
import type { SiteConfig } from '../engine/site-config';
import { siteTexts } from '../engine/site-texts';
import { ButtonLink } from './button';
import { ReloadButton } from './reload-button';
import { Section } from './section';
import styles from './status-page.module.css';
import { lookClass } from './text';

export type Status = 404 | 500;

export const statusTitles = { 404: 'notFound', 500: 'failure' } as const;

interface Props {
  status: Status;
  locale: string;
  config: SiteConfig;
  lacksHome?: boolean;
}

export function StatusPage({ status, locale, config, lacksHome }: Props): ReactNode {
  const texts = siteTexts(locale, config);
  const title = statusTitles[status];
  return (
    <Section className={styles.page}>
      <p className={lookClass('eyebrow')}>{status}</p>
      <h1 className={lookClass('display')}>{texts[title]}</h1>
      {lacksHome && <h2 className={lookClass('heading')}>{texts.noHome}</h2>}
      <p className={lookClass('lead')}>{texts[`${lacksHome ? 'noHome' : title}Hint`]}</p>
      <div className={styles.actions}>
        <ButtonLink href={lacksHome ? '/studio' : homePath(locale, config)}>
          {lacksHome ? texts.openStudio : texts.goHome}
        </ButtonLink>
        {status === 500 && <ReloadButton>{texts.retry}</ReloadButton>}
      </div>
    </Section>
  );
}
