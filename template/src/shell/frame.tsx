import type { FrameProps, SiteFrame } from 'monomer/blocks';
import { siteTexts } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale, Types } from '../../codegen/generated/model';
import config from '../site.config';
import { Footer } from './footer';
import styles from './frame.module.css';
import { Header } from './header';
import { loadMenus } from './load-menus';
import type { Menus } from './menu';

function View({ children, ...surroundings }: FrameProps<Locale, Menus>): ReactNode {
  return (
    <div className={styles.frame}>
      <a href="#content" className={styles.skip}>
        {siteTexts(surroundings.locale, config).skipToContent}
      </a>
      <Header {...surroundings} />
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      <Footer {...surroundings} />
    </div>
  );
}

/** What stands around every page. */
export const frame: SiteFrame<Types, Menus> = { View, load: loadMenus };
