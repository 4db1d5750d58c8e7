import type { Showing } from 'monomer/blocks';
import { Section, Text, titleTag, type Tone } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BaseComponentEntry } from '../../../codegen/generated/model';
import { EntryButton } from '../controls/entry-button';
import styles from './titled.module.css';

interface Props {
  entry: Showing<BaseComponentEntry, 'title' | 'subtitle' | 'buttonLabel' | 'buttonLink'>;
  lead: boolean;
  tone?: Tone;
  /** In place of the entry's button. */
  action?: ReactNode;
  children: ReactNode;
}

/** A block of the customer area, under its entry's title, subtitle and button. */
export function Titled({ entry, lead, tone, action, children }: Props): ReactNode {
  return (
    <Section tone={tone}>
      <header className={styles.header}>
        <div>
          <Text of={entry} field="title" as={titleTag(lead)} look={lead ? 'title' : 'subtitle'} />
          <Text of={entry} field="subtitle" look="note" />
        </div>
        {action ?? <EntryButton of={entry} look="quiet" />}
      </header>
      {children}
    </Section>
  );
}
