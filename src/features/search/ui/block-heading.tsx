import type { Showing } from 'monomer/blocks';
import { Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BaseComponentEntry } from '../../../../codegen/generated/model';
import styles from './block-heading.module.css';

export function BlockHeading(props: {
  entry: Showing<BaseComponentEntry, 'title' | 'subtitle'>;
  lead: boolean;
}): ReactNode {
  const { entry, lead } = props;
  return (
    <div className={styles.heading}>
      <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      <Text of={entry} field="subtitle" look="lead" />
    </div>
  );
}
