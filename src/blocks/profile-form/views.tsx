import { lookClass, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { SampleSession } from '../../features/auth/sample-user';
import { formTexts } from '../../features/forms/form-texts';
import type { BlockProps } from '../kit';
import FirstAccess from './first-access.island';
import { messages } from './messages';
import MyAccount from './my-account.island';
import styles from './views.module.css';

const islands = { firstAccess: FirstAccess, myAccount: MyAccount };

type Props = BlockProps<'formContainer', 'forms', { page: keyof typeof islands }, SampleSession>;

export function ProfileForm({ entry, locale, lead, options, data }: Props): ReactNode {
  const Title = lead ? 'h1' : 'h2';
  const Island = islands[options.page];
  return (
    <Section>
      <Title className={`${lookClass('title')} ${styles.title}`}>
        {messages[locale][options.page]}
      </Title>
      <Island locale={locale} entries={entry.forms.map(formTexts)} sampleUser={data?.user} />
    </Section>
  );
}
