import { Button } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { AddressFields } from '../../features/forms/address-fields';
import { CnpjField, SelectField, TextField } from '../../features/forms/fields';
import { Form, useZodForm } from '../../features/forms/form';
import { FieldRow, FormActions, SubmitButton } from '../../features/forms/parts';
import { PhoneField } from '../../features/forms/phone-field';
import type { Outcome } from '../../features/session/call-account';
import { languageOf, languages } from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';
import * as numbers from '../../portal/contracts/phone-numbers';
import { messages } from './messages';
import { savePersonalData, schemaFor, valuesOf, type Values } from './personal-values';
import { SaveNotice, type SectionProps } from './save-notice';
import { useShownUser } from './use-shown-user';

const languageNames = { pt: 'Português', es: 'Español', en: 'English' };
const languageOptions = languages.map((value) => ({ value, label: languageNames[value] }));

export function PersonalData({ user, locale, entry }: SectionProps): ReactNode {
  const texts = messages[locale];
  const language = languageOf(locale);
  const form = useZodForm(schemaFor(user, language), valuesOf(user, language));
  const [isEditing, setEditing] = useState(false);
  const shown = useShownUser(user, isEditing, (stored) => form.reset(valuesOf(stored, language)));
  const [outcome, setOutcome] = useState<Outcome>();

  function edit(): void {
    setOutcome(undefined);
    flushSync(() => setEditing(true));
    form.setFocus('name');
  }

  function show(stored: User): void {
    form.reset(valuesOf(stored, language));
    setEditing(false);
  }

  function cancel(): void {
    setOutcome(undefined);
    show(user);
  }

  async function save(values: Values): Promise<void> {
    setOutcome(undefined);
    const saved = await savePersonalData(shown, values, language);
    setOutcome(saved);
    if (saved.ok) show(saved.data);
  }

  return (
    <Form form={form} locale={locale} labels={entry.fields} onSubmit={save}>
      <FieldRow>
        <TextField name="name" label={texts.name} autoComplete="name" disabled={!isEditing} />
        <PhoneField name="MobilePhone" numbers={numbers} disabled={!isEditing} />
      </FieldRow>
      <FieldRow>
        <TextField
          name="Company"
          label={texts.company}
          autoComplete="organization"
          disabled={!isEditing}
        />
        <CnpjField name="Cnpj" optional disabled={!isEditing} />
      </FieldRow>
      <AddressFields disabled={!isEditing} />
      <SelectField
        name="PortalLanguage"
        label={texts.mailLanguage}
        options={languageOptions}
        disabled={!isEditing}
      />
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
