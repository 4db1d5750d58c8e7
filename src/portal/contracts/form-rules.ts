// The rules that a form and the account service both apply. Phone numbers have their own module,
// since their library is large.
import * as z from 'zod';
import type { Language } from './account-terms';
import { formatCnpj, isCnpj } from './cnpj';

export const fieldLimits = {
  email: 254,
  password: 256,
  line: 120,
  short: 30,
  postalCode: 20,
  message: 5000,
} as const;

/** What the API says. Forms show each in the visitor's language. */
export const problems = {
  required: 'Required field',
  invalid: 'Invalid field',
  tooLong: 'This text is too long',
  email: 'Enter a valid email address',
  fullName: 'Enter your full name',
  password:
    'Passwords must have at least one digit, one non-alphanumeric character, one uppercase letter and at least 8 characters',
  passwordMatch: 'Passwords must match',
  wrongPassword: 'This is not your current password',
  cnpj: 'Enter a valid CNPJ, in the pattern 00.000.000/0000-00',
  brazilianPostalCode: 'Enter a postal code in the pattern 00000-000',
  postalCode: 'Enter a postal code of 3 to 20 characters',
} as const;

export type Problem = keyof typeof problems;

/** Text that may be empty, and may have several lines. */
export function optionalText(limit: number = fieldLimits.message): z.ZodString {
  return z
    .string(problems.required)
    .trim()
    .max(limit, problems.tooLong)
    .refine((text) => !text.includes('\0'), problems.invalid);
}

export function requiredText(limit?: number): z.ZodString {
  return optionalText(limit).min(1, problems.required);
}

/** One line that may be empty. A pasted line break or tab becomes a space. */
export function optionalLine(limit: number = fieldLimits.line): z.ZodString {
  return optionalText(limit).overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim());
}

export function requiredLine(limit?: number): z.ZodString {
  return optionalLine(limit).min(1, problems.required);
}

export const fullName = requiredLine().includes(' ', problems.fullName);

export function splitName(name: string): { FirstName: string; LastName: string } {
  const [first = '', ...others] = name.trim().split(/\s+/);
  return { FirstName: first, LastName: others.join(' ') };
}

export const email = requiredLine(fieldLimits.email)
  .toLowerCase()
  .regex(z.regexes.email, problems.email);

export const password = z
  .string(problems.required)
  .min(1, problems.required)
  .max(fieldLimits.password, problems.tooLong);

const passwordNeeds = [/.{8}/su, /\d/, /\p{Lu}/u, /[^\p{L}\p{N}]/u];

export const newPassword = password.refine(
  (text) => passwordNeeds.every((need) => need.test(text)),
  problems.password,
);

/** A CNPJ in Portuguese, and free text in the other languages. It may be empty. */
export function taxId(language: Language): z.ZodString {
  const text = optionalLine(fieldLimits.short);
  if (language !== 'pt') return text;
  return text.refine((value) => !value || isCnpj(value), problems.cnpj).overwrite(formatCnpj);
}

export function isBrazil(country: string): boolean {
  return /^(br|bra|bra[sz]il)$/i.test(country.trim());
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
