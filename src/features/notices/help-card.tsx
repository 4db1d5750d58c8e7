import { MessagesSquare } from 'lucide-react';
import { editTags, type Showing } from 'monomer/blocks';
import { ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BaseComponentEntry } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import { sitePath } from '../site-paths';
import { messages } from './messages';
import styles from './notices.module.css';

interface Props {
  locale: Locale;
  /** Its texts replace the standard ones. */
  entry?: Showing<BaseComponentEntry, 'title' | 'subtitle' | 'buttonLabel' | 'buttonLink'>;
  heading?: 'h1' | 'h2';
}

export function HelpCard({ locale, entry, heading: Heading = 'h2' }: Props): ReactNode {
  const texts = messages[locale];
  return (
    <div data-tone="mist" className={styles.help}>
      <MessagesSquare />
      <div>
        <Heading className={lookClass('heading')} {...(entry && editTags(entry, 'title'))}>
          {entry?.title ?? texts.helpTitle}
        </Heading>
        <p className={lookClass('note')} {...(entry && editTags(entry, 'subtitle'))}>
          {entry?.subtitle ?? texts.helpText}
        </p>
      </div>
      <ButtonLink
        href={entry?.buttonLink ?? sitePath('contact', locale)}
        {...(entry && editTags(entry, 'buttonLabel'))}
      >
        {entry?.buttonLabel ?? texts.talk}
      </ButtonLink>
    </div>
  );
}
