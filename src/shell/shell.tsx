import type { Anchor } from 'monomer/blocks';
import type { Language } from 'monomer/server';
import type { ReactNode } from 'react';
import type { Locale } from '../messages';
import { AnchorMenu } from './anchor-menu';
import { Footer } from './footer';
import { Header } from './header';
import type { ShellContent } from './load-shell';
import { shellMessages } from './messages';
import styles from './shell.module.css';

/** What surrounds a page. */
export interface FrameProps extends ShellContent {
  locale: Locale;
  homeHref: string;
  languages: Language[];
  /** A preview sets no cookies, and the banner would cover the editor's work. */
  hideConsent?: boolean;
}

export interface ShellProps extends FrameProps {
  anchors: Anchor[];
  /** The page's blocks, in order. */
  children: ReactNode[];
}

const mainId = 'main-content';

export function Shell({ anchors, children, ...frame }: ShellProps): ReactNode {
  const { skip, onThisPage } = shellMessages[frame.locale];
  const [opening, ...rest] = children;
  // A link reaches only the first section that has its id.
  const sections = anchors.filter(
    (anchor) => anchors.find(({ id }) => id === anchor.id) === anchor,
  );
  return (
    <div className={styles.page}>
      <a href={`#${mainId}`} className={styles.skip}>
        {skip}
      </a>
      <Header {...frame} />
      <main id={mainId} tabIndex={-1} className={styles.main}>
        {opening}
        {sections.length > 0 && <AnchorMenu anchors={sections} label={onThisPage} />}
        {rest}
      </main>
      <Footer {...frame} />
    </div>
  );
}
