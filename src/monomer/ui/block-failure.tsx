import type { ReactNode } from 'react';
import type { SiteTexts } from '../engine/site-texts';
import styles from './block-failure.module.css';
import { ReloadButton } from './reload-button';
import { Section } from './section';

/** Takes the place of one block that failed, so that it is not mistaken for an empty one. */
export function BlockFailure({ texts }: { texts: SiteTexts }): ReactNode {
  return (
    <Section>
      <div role="alert" className={styles.notice}>
        <p>{texts.blockFailure}</p>
        <ReloadButton>{texts.retry}</ReloadButton>
      </div>
    </Section>
  );
}
