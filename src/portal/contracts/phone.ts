// The smaller rule sets judge by length alone, and pass a mobile number that lacks its area code.
import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/max';
import { optionalLine } from 'monomer/forms';
import type * as z from 'zod';
import { defaultCountries, type Language } from './account-terms';
import { fieldLimits, problems } from './form-rules';

/** The number in international form, if it is one. `country` applies where it has no "+". */
export function internationalPhone(text: string, country: CountryCode): string | undefined {
  const number = parsePhoneNumberFromString(text, { defaultCountry: country, extract: false });
  return number?.isValid() ? number.number : undefined;
}

export function optionalPhone(language: Language): z.ZodString {
  const read = (text: string) => internationalPhone(text, defaultCountries[language].code);
  return optionalLine(fieldLimits.short)
    .refine((text) => !text || read(text) !== undefined, problems.invalid)
    .overwrite((text) => read(text) ?? text);
}

export function phone(language: Language): z.ZodString {
  return optionalPhone(language).min(1, problems.required);
}
