// The requests that describe a customer. How a phone or tax number reads depends on the language.
import { email, newPassword, optionalLine, requiredLine } from 'monomer/forms';
import * as z from 'zod';
import { flags, languages, splitSubjects, type Language } from './account-terms';
import { shapeOf } from './accounts';
import { fieldLimits, postalCodeCheck, returnTo, taxId } from './form-rules';
import { optionalPhone } from './phone';

export const addressRules = {
  MailingCountry: requiredLine(),
  MailingState: requiredLine(),
  MailingCity: requiredLine(),
  MailingPostalCode: requiredLine(fieldLimits.postalCode),
  MailingStreet: requiredLine(),
  AddressNumber__c: requiredLine(fieldLimits.short),
  AddressComplement__c: optionalLine(),
  AddressDistrict__c: requiredLine(),
};

export const checkPostalCode = postalCodeCheck('MailingPostalCode', 'MailingCountry');

function signUpSchema(language: Language) {
  const { AddressNumber__c, AddressComplement__c, AddressDistrict__c, ...mailing } = addressRules;
  const contact = z
    .object({
      FirstName: requiredLine(),
      LastName: requiredLine(),
      Phone: optionalPhone(language).default(''),
      MobilePhone: optionalPhone(language).default(''),
      ...mailing,
      AddressNumber: AddressNumber__c,
      AddressComplement: AddressComplement__c.default(''),
      AddressDistrict: AddressDistrict__c,
      AreaAtuacao: requiredLine(),
      Company: requiredLine(),
      Cnpj: taxId(language).default(''),
      PortalLanguage: z.enum(languages).default('pt'),
    })
    .superRefine(checkPostalCode)
    .refine(({ Phone, MobilePhone }) => Phone || MobilePhone, {
      path: ['MobilePhone'],
      error: 'Give Phone or MobilePhone',
    });
  return z.object({ email, password: newPassword, contact, returnTo });
}

function contactSchema(language: Language) {
  const subjects = optionalLine(300).overwrite((text) => splitSubjects(text).join(';'));
  return z
    .object({
      FirstName: requiredLine(),
      LastName: requiredLine(),
      MobilePhone: optionalPhone(language).min(1),
      ...addressRules,
      SubjectsOfInterest__c: subjects,
      FirstAccessDone: z.boolean(),
      ...shapeOf(flags, z.boolean()),
    })
    .partial();
}

function detailsSchema(language: Language) {
  return z
    .object({
      Company: requiredLine(),
      Cnpj: taxId(language),
      PortalLanguage: z.enum(languages),
      idioma: z.enum(languages).describe('The language of the form, which decides how Cnpj reads.'),
    })
    .partial();
}

function inEachLanguage<Schema>(make: (language: Language) => Schema): Record<Language, Schema> {
  return { pt: make('pt'), es: make('es'), en: make('en') };
}

export const signUpRequests = inEachLanguage(signUpSchema);
export type SignUp = z.infer<typeof signUpRequests.pt>;

/** What a customer may change of their contact. Any other field is ignored. */
export const contactChanges = inEachLanguage(contactSchema);
export type ContactChanges = z.infer<typeof contactChanges.pt>;

export const detailChanges = inEachLanguage(detailsSchema);
