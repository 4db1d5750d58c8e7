'use client';

import { ButtonLink, lookClass } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { credentialMessages, credentialsSchema, EmailField } from '../../features/auth/credentials';
import { TextField } from '../../features/forms/fields';
import { Form, useZodForm } from '../../features/forms/form';
import { FieldRow, FormActions, SubmitButton } from '../../features/forms/parts';
import type { Outcome } from '../../features/session/call-account';
import { sitePath } from '../../features/site-paths';
import { messages } from './messages';
import { PersonalData } from './personal-data';
import { preferenceGroups } from './preference-groups';
import { Privacy } from './privacy';
import {
  preferencesOf,
  preferencesSchema,
  saveProfile,
  storedPreferences,
  type Preferences,
} from './profile';
import styles from './profile-form.module.css';
import { ProfileOwner, type ProfileProps } from './profile-owner';
import { SaveNotice, type SectionProps } from './save-notice';

function LoginData({ user, locale, entry }: SectionProps): ReactNode {
  const form = useZodForm(credentialsSchema, { email: user.Email, password: '••••••••' });
  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={() => Promise.resolve()}>
      <FieldRow>
        <EmailField disabled />
        <TextField
          name="password"
          type="password"
          label={credentialMessages[locale].password}
          disabled
        />
      </FieldRow>
      <ButtonLink href={sitePath('changePassword', locale)} look="secondary">
        {entry.rightButton ?? messages[locale].changePassword}
      </ButtonLink>
    </Form>
  );
}

function PreferenceForm({ user, locale, entry }: SectionProps): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(preferencesSchema, preferencesOf(user));
  const [outcome, setOutcome] = useState<Outcome>();

  async function save(chosen: Preferences): Promise<void> {
    setOutcome(undefined);
    const saved = await saveProfile(user, storedPreferences(chosen));
    setOutcome(saved);
    if (saved.ok) form.reset(chosen);
  }

  const isOutdated = form.formState.isDirty && outcome?.ok;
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
