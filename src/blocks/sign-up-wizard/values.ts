import { textsIn, type Draft } from '../../features/forms/draft';
import { defaultCountries, type Language } from '../../portal/contracts/account-terms';
import { addressFields } from '../../portal/contracts/address-text';

export const otherOccupation = 'Outra';

/** By step. */
export const fieldNames = {
  person: ['name', 'MobilePhone', 'Company', 'Cnpj', 'occupation', 'otherOccupation'],
  address: addressFields,
  login: ['email', 'password', 'confirmPassword'],
} as const;

export type Values = Record<(typeof fieldNames)[keyof typeof fieldNames][number], string>;

export const draft: Draft = {
  name: 'sign-up',
  read: (values) => textsIn(values, [...fieldNames.person, ...fieldNames.address, 'email']),
};

export function initialValues(language: Language): Partial<Values> {
  const empty = Object.values(fieldNames).flatMap((names) =>
    names.map((name) => [name, ''] as const),
  );
  return { ...Object.fromEntries(empty), MailingCountry: defaultCountries[language].name };
}
