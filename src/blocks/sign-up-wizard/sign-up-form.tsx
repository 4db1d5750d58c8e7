'use client';

import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { EmailField, NewPasswordFields } from '../../features/auth/credentials';
import { useOnwardPath } from '../../features/auth/onward-link';
import { AddressFields } from '../../features/forms/address-fields';
import { forgetDraft } from '../../features/forms/draft';
import { CnpjField, SelectField, TextField } from '../../features/forms/fields';
import { useZodForm } from '../../features/forms/form';
import { mergedLabels, type FormTexts } from '../../features/forms/form-texts';
import { FieldRow } from '../../features/forms/parts';
import { PhoneField } from '../../features/forms/phone-field';
import { ResultDialog } from '../../features/forms/result-dialog';
import { useSend } from '../../features/forms/use-send';
import { Wizard } from '../../features/forms/wizard';
import type { Outcome } from '../../features/session/call-account';
import type { Locale } from '../../messages';
import { languageOf, occupations } from '../../portal/contracts/account-terms';
import { returnPathOf } from '../../portal/contracts/return-path';
import { messages, occupationNames } from './messages';
import { draft, fieldNames, initialValues, otherOccupation, type Values } from './values';

const rules = () => import('./rules');

function PersonFields({ locale }: { locale: Locale }): ReactNode {
  const texts = messages[locale];
  const occupation = useWatch<Values>({ name: 'occupation' });
  const options = occupations.map((value) => ({
    value,
    label: occupationNames[locale]?.[value] ?? value,
  }));
  return (
    <>
      <TextField name="name" label={texts.name} autoComplete="name" />
      <PhoneField name="MobilePhone" />
      <FieldRow>
        <TextField name="Company" label={texts.company} autoComplete="organization" />
        <CnpjField name="Cnpj" optional />
      </FieldRow>
      <FieldRow>
        <SelectField name="occupation" label={texts.occupation} options={options} />
        {occupation === otherOccupation && (
          <TextField name="otherOccupation" label={texts.otherOccupation} />
        )}
      </FieldRow>
    </>
  );
}

interface Props {
  locale: Locale;
  /** One for each step. The last has the texts of the result. */
  entries: FormTexts[];
}

export default function SignUpForm({ locale, entries }: Props): ReactNode {
  const texts = messages[locale];
  const language = languageOf(locale);
  const schema = async () => (await rules()).schemaFor(language);
  const form = useZodForm(schema, initialValues(language));
  const send = useSend();
  const login = useOnwardPath('login', locale);
  const [outcome, setOutcome] = useState<Outcome>();

  async function signUp(values: Values): Promise<void> {
    const { signUpRequest } = await rules();
    const body = { ...signUpRequest(values, language), returnTo: returnPathOf(location.search) };
    const sent = await send('POST /Account/SignUp', { body });
    const [message] = (!sent.ok && sent.errors.password) || [];
    if (message) return form.setError('password', { message }, { shouldFocus: true });
    if (sent.ok) forgetDraft(draft);
    setOutcome(sent);
  }

  const contents = {
    person: <PersonFields locale={locale} />,
    address: <AddressFields />,
    login: (
      <>
        <EmailField />
        <NewPasswordFields isFirst />
      </>
    ),
  };
  const steps = (['person', 'address', 'login'] as const).map((step, index) => ({
    title: entries[index]?.title ?? texts.steps[step],
    backLabel: entries[index]?.leftButton,
    nextLabel: entries[index]?.rightButton,
    fields: fieldNames[step],
    content: contents[step],
  }));

  return (
    <>
      <Wizard
        {...{ form, locale, steps, draft }}
        labels={mergedLabels(entries)}
        onSubmit={signUp}
      />
      <ResultDialog
        {...{ outcome, locale }}
        texts={texts.result}
        entry={entries.at(-1)}
        successHref={login}
        onClose={() => setOutcome(undefined)}
      />
    </>
  );
}
