import { optionalLine } from 'monomer/forms';
import type * as z from 'zod';
import { defaultCountries, type Language } from './account-terms';
import { fieldLimits, problems } from './form-rules';
import { internationalPhone } from './phone-numbers';

export function optionalPhone(language: Language): z.ZodString {
  const read = (text: string) => internationalPhone(text, defaultCountries[language].code);
  return optionalLine(fieldLimits.short)
    .refine((text) => !text || read(text) !== undefined, problems.invalid)
    .overwrite((text) => read(text) ?? text);
}

export function phone(language: Language): z.ZodString {
  return optionalPhone(language).min(1, problems.required);
}
