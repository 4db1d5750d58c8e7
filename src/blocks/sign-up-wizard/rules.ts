// What the sign-up requires and sends. It loads when the form is first used.
import { email, newPassword, optionalLine, password, requiredLine, splitName } from 'monomer/forms';
import * as z from 'zod';
import { checkConfirmation } from '../../features/auth/credential-rules';
import { addressRules, checkPostalCode, type SignUp } from '../../portal/contracts/account-profile';
import type { Language } from '../../portal/contracts/account-terms';
import { fullName, problems, taxId } from '../../portal/contracts/form-rules';
import { phone } from '../../portal/contracts/phone';
import { otherOccupation, type Values } from './values';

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
