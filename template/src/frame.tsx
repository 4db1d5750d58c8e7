import type { Language } from 'monomer/server';
import 'monomer/styles.css';
import { Container, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import styles from './frame.module.css';
import config from './site.config';

export const failureNotice = <Container>This part could not be loaded.</Container>;

export function Document(props: { lang?: string; children: ReactNode }): ReactNode {
  return (
    <html lang={props.lang ?? config.locales[0].code}>
      <body>{props.children}</body>
    </html>
  );
}

export interface FrameProps {
  homeHref: string;
  languages: Language[];
}

export function Frame({
  homeHref,
  languages,
  children,
}: FrameProps & { children: ReactNode }): ReactNode {
  return (
    <>
      <header className={styles.header}>
        <Container className={styles.bar}>
          <a href={homeHref} className={lookClass('heading')}>
            {config.name}
          </a>
          <a href={`${homeHref.replace(/\/$/, '')}/contents`}>All pages</a>
          {languages.length > 1 &&
            languages.map(({ code, name, href, isCurrent }) => (
              <a key={code} href={href} hrefLang={code} aria-current={isCurrent}>
                {name}
              </a>
            ))}
        </Container>
      </header>
      <main>{children}</main>
    </>
  );
}
