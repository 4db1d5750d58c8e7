import { editTags } from 'monomer/blocks';
import { ButtonLink, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit';
import styles from './call-to-action.module.css';

type Props = BlockProps<'callToAction', 'title' | 'summary' | 'buttonLabel' | 'buttonPage'>;

export function CallToActionView({ entry, lead }: Props): ReactNode {
  if (!entry.title) return null;
  return (
    <Section>
      <div data-tone="ink" className={styles.panel}>
        <div className={styles.words}>
          <Text of={entry} field="title" as={titleTag(lead)} look="subtitle" />
          <Text of={entry} field="summary" look="lead" />
        </div>
        <ButtonLink href={entry.buttonPage?.sys.href} {...editTags(entry, 'buttonLabel')}>
          {entry.buttonLabel}
        </ButtonLink>
      </div>
    </Section>
  );
}
