import { editTags } from 'monomer/blocks';
import { Picture, Prose, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit';
import styles from './text-section.module.css';

type Props = BlockProps<'textSection', 'title' | 'text' | 'image'>;

export function TextSectionView({ entry, lead, renderEntry }: Props): ReactNode {
  if (!entry.title && !entry.text) return null;
  return (
    <Section className={styles.layout}>
      <div className={styles.words}>
        <Text of={entry} field="title" as={titleTag(lead)} look="title" />
        <Prose of={entry} field="text" renderEntry={renderEntry} />
      </div>
      {entry.image && (
        <Picture
          image={entry.image}
          sizes="(min-width: 900px) 45vw, 90vw"
          eager={lead}
          className={styles.picture}
          edit={editTags(entry, 'image')}
        />
      )}
    </Section>
  );
}
