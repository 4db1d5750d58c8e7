import { ArrowLeft } from 'lucide-react';
import { editTags, type Showing } from 'monomer/blocks';
import { lookClass, Picture, Prose, Text } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { FormContainerEntry } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import type { PageName } from '../site-paths';
import styles from './account-panel.module.css';
import OnwardLink from './onward-link.island';

interface Props {
  entry: Showing<FormContainerEntry, 'forms' | 'goBackButton'>;
  lead: boolean;
  title: string;
  /** Where the back link leads, if the entry gives it a label. */
  backTo: PageName;
  locale: Locale;
  children: ReactNode;
}

/** A form beside its picture: the frame of every page that comes before signing in. */
export function AccountPanel({ entry, lead, title, backTo, locale, children }: Props): ReactNode {
  const [form] = entry.forms;
  const Title = lead ? 'h1' : 'h2';
  return (
    <div className={styles.panel}>
      <div className={styles.content}>
        {entry.goBackButton && (
          <OnwardLink page={backTo} locale={locale} className={styles.back}>
            <ArrowLeft size={16} />
            <Text of={entry} field="goBackButton" as="span" />
          </OnwardLink>
        )}
        <Title
          className={lookClass('title')}
          {...(form?.title === title && editTags(form, 'title'))}
        >
          {title}
        </Title>
        {form && <Prose of={form} field="description" look="note" />}
        <div className={styles.form}>{children}</div>
        {entry.forms.map((each, index) => (
          <Prose key={index} of={each} field="disclaimer" look="note" />
        ))}
      </div>
      <div className={styles.picture}>
        <Picture
          image={form?.images[0]}
          sizes="45vw"
          edit={form && editTags(form, 'images')}
          fill
        />
      </div>
    </div>
  );
}
