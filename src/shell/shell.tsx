import type { Anchor } from 'monomer/blocks';
import type { ReactNode } from 'react';
import { AnchorMenu } from './anchor-menu';
import { FocusKeeper } from './focus-keeper';
import { Footer } from './footer';
import type { FrameProps } from './frame-props';
import { Header } from './header';
import { shellMessages } from './messages';
import styles from './shell.module.css';
import { WaitingLists } from './waiting-lists';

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
      <WaitingLists />
      <FocusKeeper within={mainId} />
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
