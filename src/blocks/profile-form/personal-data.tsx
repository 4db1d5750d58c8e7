import { splitName } from 'monomer/forms';
import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import * as z from 'zod';
import { AddressFields } from '../../features/forms/address-fields';
import { TextField } from '../../features/forms/fields';
import { Form, useZodForm } from '../../features/forms/form';
import { FieldRow, FormActions, SubmitButton } from '../../features/forms/parts';
import { PhoneField } from '../../features/forms/phone-field';
import type { Outcome } from '../../features/session/call-account';
import type { Locale } from '../../messages';
import { addressRules, checkPostalCode } from '../../portal/contracts/account-profile';
import { defaultCountries, languageOf } from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';
import { fullName } from '../../portal/contracts/form-rules';
import { phone } from '../../portal/contracts/phone';
import { messages } from './messages';
import { saveProfile } from './profile';
import { SaveNotice, type SectionProps } from './save-notice';

// The phone field always gives a country's code, so the rule's language makes no difference.
const schema = z
  .object({ name: fullName, MobilePhone: phone('pt'), ...addressRules })
  .superRefine(checkPostalCode);
type Values = z.infer<typeof schema>;

function valuesOf(user: User, locale: Locale): Values {
  return {
    ...user,
    name: `${user.FirstName} ${user.LastName}`.trim(),
    MailingCountry: user.MailingCountry || defaultCountries[languageOf(locale)].name,
  };
}

export function PersonalData({ user, locale, entry }: SectionProps): ReactNode {
  const texts = messages[locale];
  const form = useZodForm(schema, valuesOf(user, locale));
  const [isEditing, setEditing] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();

  function edit(): void {
    setOutcome(undefined);
    flushSync(() => setEditing(true));
    form.setFocus('name');
  }

  function show(stored: User): void {
    form.reset(valuesOf(stored, locale));
    setEditing(false);
  }

  function cancel(): void {
    setOutcome(undefined);
    show(user);
  }

  async function save({ name, ...values }: Values): Promise<void> {
    setOutcome(undefined);
    const saved = await saveProfile(user, { ...splitName(name), ...values });
    setOutcome(saved);
    if (saved.ok) show(saved.data);
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={save}>
      <FieldRow>
        <TextField name="name" label={texts.name} autoComplete="name" disabled={!isEditing} />
        <PhoneField name="MobilePhone" disabled={!isEditing} />
      </FieldRow>
      <AddressFields disabled={!isEditing} />
      <SaveNotice outcome={outcome} entry={entry} />
      <FormActions>
        <Button look="secondary" onClick={isEditing ? cancel : edit}>
          {isEditing ? texts.cancel : (entry.leftButton ?? texts.edit)}
        </Button>
        <SubmitButton disabled={!isEditing} busyLabel={texts.saving}>
          {entry.rightButton ?? texts.save}
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
