// The rules that a form and the account service both apply. Phone numbers have their own module,
// since their library is large.
import { optionalLine, requiredLine } from 'monomer/forms';
import * as z from 'zod';
import type { Language } from './account-terms';
import { formatCnpj, isCnpj } from './cnpj';
import { fieldLimits, isBrazil, problems } from './form-terms';

export { fieldLimits, problems };

export const fullName = requiredLine().includes(' ', problems.fullName);

/** A return address that cannot be used is dropped, since the request matters more. */
export const returnTo = z
  .string()
  .max(1000)
  .optional()
  .catch(undefined)
  .describe('A path of the site, where the mailed link leads in the end.');

/** A CNPJ in Portuguese, and free text in the other languages. It may be empty. */
export function taxId(language: Language): z.ZodString {
  const text = optionalLine(fieldLimits.short);
  if (language !== 'pt') return text;
  return text.refine((value) => !value || isCnpj(value), problems.cnpj).overwrite(formatCnpj);
}

/** What is wrong with a postal code in a country, if anything. */
export function postalCodeProblem(code: string, country: string): string | undefined {
  if (isBrazil(country)) {
    return /^\d{5}-\d{3}$/.test(code) ? undefined : problems.brazilianPostalCode;
  }
  return code.length >= 3 && code.length <= fieldLimits.postalCode
    ? undefined
    : problems.postalCode;
}

/** A check for an object that holds a postal code and its country under these names. */
export function postalCodeCheck<Code extends string, Country extends string>(
  code: Code,
  country: Country,
): (values: Record<Code | Country, string>, context: z.RefinementCtx) => void {
  return (values, context) => {
    const message = postalCodeProblem(values[code], values[country]);
    if (message) context.addIssue({ code: 'custom', path: [code], message });
  };
}
