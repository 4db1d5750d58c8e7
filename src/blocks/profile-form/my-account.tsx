'use client';

import { lookClass } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { Form, useZodForm } from '../../features/forms/form';
import { FormActions, SubmitButton } from '../../features/forms/parts';
import type { Outcome } from '../../features/session/call-account';
import { useSession } from '../../features/session/use-session';
import { LoginData } from './login-data';
import { messages } from './messages';
import { PersonalData } from './personal-data';
import { preferenceGroups } from './preference-groups';
import { Privacy } from './privacy';
import { preferencesOf, preferencesSchema, savePreferences, type Preferences } from './profile';
import styles from './profile-form.module.css';
import { ProfileOwner, type ProfileProps } from './profile-owner';
import { SaveNotice, type SectionProps } from './save-notice';
import { useFreshUser } from './use-fresh-user';
import { useShownUser } from './use-shown-user';

function PreferenceForm({ user, locale, entry }: SectionProps): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(preferencesSchema, preferencesOf(user));
  const [outcome, setOutcome] = useState<Outcome>();
  const { isDirty } = form.formState;
  const shown = useShownUser(user, isDirty, (stored) => form.reset(preferencesOf(stored)));

  async function save(chosen: Preferences): Promise<void> {
    setOutcome(undefined);
    const saved = await savePreferences(shown, chosen);
    setOutcome(saved);
    if (saved.ok) form.reset(preferencesOf(saved.data));
  }

  const isOutdated = isDirty && outcome?.ok;
  return (
    <Form form={form} locale={locale} onSubmit={save}>
      {preferenceGroups.map(({ key, content }) => (
        <fieldset key={key} className={styles.group}>
          <legend className={lookClass('eyebrow')}>{texts.groups[key]}</legend>
          {content}
        </fieldset>
      ))}
      <SaveNotice outcome={isOutdated ? undefined : outcome} entry={entry} />
      <FormActions>
        <SubmitButton busyLabel={texts.saving}>
          {entry.rightButton ?? texts.savePreferences}
        </SubmitButton>
      </FormActions>
    </Form>
  );
}

const sections = [
  ['person', PersonalData],
  ['login', LoginData],
  ['preferences', PreferenceForm],
  ['privacy', Privacy],
] as const;

export default function MyAccount(props: ProfileProps): ReactNode {
  const { locale, entries } = props;
  useFreshUser(useSession().user);
  return (
    <ProfileOwner {...props}>
      {(user) =>
        sections.map(([key, Content], index) => {
          const entry = entries[index] ?? {};
          const title = entry.title ?? messages[locale].sections[key];
          return (
            <section key={key} aria-label={title} className={styles.section}>
              <header>
                <h2 className={lookClass('heading')}>{title}</h2>
                <p className={lookClass('note')}>{entry.description}</p>
              </header>
              <Content user={user} locale={locale} entry={entry} />
            </section>
          );
        })
      }
    </ProfileOwner>
  );
}
