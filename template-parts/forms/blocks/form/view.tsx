import { Form, Markdown, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import config from '../../site.config';
import type { BlockProps } from '../kit';
import styles from './view.module.css';

type Props = BlockProps<'webForm', 'title' | 'intro' | 'questions' | 'submitLabel' | 'successText'>;

export function View({ entry, locale, lead }: Props): ReactNode {
  if (entry.questions.length === 0) return null;
  return (
    <Section className={styles.layout}>
      {(entry.title ?? entry.intro) && (
        <div className={styles.words}>
          <Text of={entry} field="title" as={titleTag(lead)} look="title" />
          <Markdown of={entry} field="intro" />
        </div>
      )}
      <Form of={entry} locale={locale} config={config} />
    </Section>
  );
}
