import type { FrameProps, SiteFrame } from 'monomer/blocks';
import { Container, lookClass, siteTexts } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale, Types } from '../../codegen/generated/model';
import config from '../site.config';
import styles from './frame.module.css';

function View({ locale, homeHref, languages, children }: FrameProps<Locale>): ReactNode {
  return (
    <>
      <header className={styles.header}>
        <Container className={styles.bar}>
          <a href={homeHref} className={lookClass('heading')}>
            {config.name}
          </a>
          <a href={`${homeHref.replace(/\/$/, '')}/${config.contentsSlug}`}>
            {siteTexts(locale, config).allPages}
          </a>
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

/** What stands around every page. A `load` beside the view would read its menus from the CMS. */
export const frame: SiteFrame<Types> = { View };
