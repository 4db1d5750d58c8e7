'use client';

import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { defineMessages } from '../../messages';
import type { AddressSuggestion } from '../../portal/contracts/account-lookups';
import { isBrazil } from '../../portal/contracts/form-terms';
import { TextField } from './fields';
import { useFormSettings } from './form';
import { FieldRow } from './parts';
import { CountryField, StateField } from './place-fields';
import { findCountry, findState, useCountries } from './use-countries';
import { usePostalLookup } from './use-postal-lookup';

const messages = defineMessages({
  'pt-BR': {
    postalCode: 'CEP',
    street: 'Rua',
    number: 'Número',
    complement: 'Complemento',
    district: 'Bairro',
    city: 'Cidade',
  },
  es: {
    postalCode: 'Código postal',
    street: 'Calle',
    number: 'Número',
    complement: 'Complemento',
    district: 'Barrio',
    city: 'Ciudad',
  },
  en: {
    postalCode: 'Postal code',
    street: 'Street',
    number: 'Number',
    complement: 'Complement',
    district: 'Neighborhood',
    city: 'City',
  },
});

function maskBrazilian(text: string): string {
  const digits = text.replace(/\D/g, '').slice(0, 8);
  return digits.length > 5 ? `${digits.slice(0, 5)}-${digits.slice(5)}` : digits;
}

/** A whole address, under the names of `addressRules`. A known postal code fills in the rest. */
export function AddressFields({ disabled }: { disabled?: boolean }): ReactNode {
  const texts = messages[useFormSettings().locale];
  const { setValue } = useFormContext();
  const countryName = useWatch<Record<string, string>, string>({ name: 'MailingCountry' });
  const country = findCountry(useCountries(), countryName);

  function fill(address: AddressSuggestion): void {
    const found = {
      MailingStreet: address.street,
      AddressDistrict__c: address.neighborhood,
      MailingCity: address.city,
      MailingState:
        findState(country, address.stateCode) ?? findState(country, address.state) ?? address.state,
    };
    for (const [name, value] of Object.entries(found)) {
      if (value && !disabled) setValue(name, value, { shouldValidate: true });
    }
  }
  const lookUp = usePostalLookup(country?.iso2 ?? countryName, fill);
  const brazilian = { mask: maskBrazilian, inputMode: 'numeric' } as const;

  const field = (name: string, label: string, autoComplete: string) => ({
    name,
    label,
    autoComplete,
    disabled,
  });
  return (
    <>
      <FieldRow>
        <CountryField name="MailingCountry" stateName="MailingState" disabled={disabled} />
        <TextField
          {...field('MailingPostalCode', texts.postalCode, 'postal-code')}
          {...(isBrazil(countryName) && brazilian)}
          onType={lookUp}
        />
      </FieldRow>
      <FieldRow>
        <TextField {...field('MailingStreet', texts.street, 'address-line1')} />
        <TextField {...field('AddressNumber__c', texts.number, 'on')} />
      </FieldRow>
      <FieldRow>
        <TextField {...field('AddressComplement__c', texts.complement, 'address-line2')} optional />
        <TextField {...field('AddressDistrict__c', texts.district, 'address-level3')} />
      </FieldRow>
      <FieldRow>
        <TextField {...field('MailingCity', texts.city, 'address-level2')} />
        <StateField name="MailingState" countryName="MailingCountry" disabled={disabled} />
      </FieldRow>
    </>
  );
}
