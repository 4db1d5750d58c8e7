'use client';

import { lookClass } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { leaveSignedIn } from '../../features/auth/destination';
import { forgetDraft } from '../../features/forms/draft';
import { useZodForm } from '../../features/forms/form';
import { ResultDialog } from '../../features/forms/result-dialog';
import { Wizard } from '../../features/forms/wizard';
import type { Failure } from '../../features/session/call-account';
import type { User } from '../../portal/contracts/accounts';
import { messages } from './messages';
import { preferenceGroups } from './preference-groups';
import { preferencesOf, preferencesSchema, savePreferences, type Preferences } from './profile';
import styles from './profile-form.module.css';
import { ProfileOwner, type ProfileProps } from './profile-owner';

function Steps({ locale, entries, user }: ProfileProps & { user: User }): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(preferencesSchema, preferencesOf(user));
  const [failure, setFailure] = useState<Failure>();
  const [shown] = useState(user);
  const draft = {
    name: `first-access:${user.Id}`,
    read: (values: unknown) => preferencesSchema.safeParse(values).data,
  };

  async function save(chosen: Preferences): Promise<void> {
    const outcome = await savePreferences(shown, chosen, { FirstAccessDone: true });
    if (!outcome.ok) return setFailure(outcome);
    forgetDraft(draft);
    await leaveSignedIn(outcome.data, locale);
  }

  const steps = preferenceGroups.map(({ key, content }, index) => {
    const {
      title = texts.groups[key],
      description,
      leftButton,
      rightButton,
    } = entries[index] ?? {};
    return {
      title,
      backLabel: leftButton,
      nextLabel: rightButton,
      fields: [],
      content: (
        <div role="group" aria-label={title} className={styles.step}>
          {description && <p className={lookClass('note')}>{description}</p>}
          <div>{content}</div>
        </div>
      ),
    };
  });

  return (
    <div className={styles.wizard}>
      <Wizard {...{ form, locale, steps, draft }} busyLabel={texts.saving} onSubmit={save} />
      <ResultDialog
        outcome={failure}
        locale={locale}
        texts={entries.at(-1) ?? {}}
        onClose={() => setFailure(undefined)}
      />
    </div>
  );
}

export default function FirstAccess(props: ProfileProps): ReactNode {
  return <ProfileOwner {...props}>{(user) => <Steps {...props} user={user} />}</ProfileOwner>;
}
