import { editTags } from 'monomer/blocks';
import { ButtonLink, Picture, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit';
import styles from './hero.module.css';

type Props = BlockProps<'hero', 'title' | 'summary' | 'image' | 'buttonLabel' | 'buttonPage'>;

export function HeroView({ entry, lead }: Props): ReactNode {
  if (!entry.title) return null;
  return (
    <Section className={styles.layout}>
      <div className={styles.words}>
        <Text of={entry} field="title" as={titleTag(lead)} look="display" />
        <Text of={entry} field="summary" look="lead" />
        <ButtonLink href={entry.buttonPage?.sys.href} {...editTags(entry, 'buttonLabel')}>
          {entry.buttonLabel}
        </ButtonLink>
      </div>
      {entry.image && (
        <Picture
          image={entry.image}
          sizes="(min-width: 900px) 40vw, 90vw"
          eager={lead}
          className={styles.picture}
          edit={editTags(entry, 'image')}
        />
      )}
    </Section>
  );
}
