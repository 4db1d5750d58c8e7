import { email, newPassword, optionalLine, password, requiredLine, splitName } from 'monomer/forms';
import * as z from 'zod';
import { checkConfirmation } from '../../features/auth/credentials';
import type { Draft } from '../../features/forms/draft';
import { addressRules, checkPostalCode, type SignUp } from '../../portal/contracts/account-profile';
import { defaultCountries, type Language } from '../../portal/contracts/account-terms';
import { shapeOf } from '../../portal/contracts/accounts';
import { fullName, problems, taxId } from '../../portal/contracts/form-rules';
import { phone } from '../../portal/contracts/phone';

export const otherOccupation = 'Outra';

/** By step. */
export const fieldNames = {
  person: ['name', 'MobilePhone', 'Company', 'Cnpj', 'occupation', 'otherOccupation'],
  address: z.object(addressRules).keyof().options,
  login: ['email', 'password', 'confirmPassword'],
} as const;

export type Values = Record<(typeof fieldNames)[keyof typeof fieldNames][number], string>;

export const draft: Draft = {
  name: 'sign-up',
  schema: z.object(shapeOf([...fieldNames.person, ...fieldNames.address, 'email'], z.string())),
};

export function schemaFor(language: Language): z.ZodType<Values, Values> {
  return z
    .object({
      name: fullName,
      MobilePhone: phone(language),
      Company: requiredLine(),
      Cnpj: taxId(language),
      occupation: requiredLine(),
      otherOccupation: optionalLine(),
      ...addressRules,
      email: email,
      password: newPassword,
      confirmPassword: password,
    })
    .refine((values) => values.occupation !== otherOccupation || values.otherOccupation, {
      path: ['otherOccupation'],
      error: problems.required,
    })
    .superRefine(checkPostalCode)
    .superRefine(checkConfirmation);
}

export function initialValues(language: Language): Partial<Values> {
  const empty = Object.values(fieldNames).flatMap((names) =>
    names.map((name) => [name, ''] as const),
  );
  return { ...Object.fromEntries(empty), MailingCountry: defaultCountries[language].name };
}

export function signUpRequest(values: Values, language: Language): SignUp {
  const { occupation } = values;
  return {
    email: values.email,
    password: values.password,
    contact: {
      ...splitName(values.name),
      Phone: values.MobilePhone,
      MobilePhone: values.MobilePhone,
      MailingCountry: values.MailingCountry,
      MailingState: values.MailingState,
      MailingCity: values.MailingCity,
      MailingPostalCode: values.MailingPostalCode,
      MailingStreet: values.MailingStreet,
      AddressNumber: values.AddressNumber__c,
      AddressComplement: values.AddressComplement__c,
      AddressDistrict: values.AddressDistrict__c,
      AreaAtuacao: occupation === otherOccupation ? values.otherOccupation : occupation,
      Company: values.Company,
      Cnpj: values.Cnpj,
      PortalLanguage: language,
    },
  };
}
