// What a form shows of its rules. It needs no zod, so any page can afford it.
import { accountLimits, type fieldProblems } from 'monomer/forms';

/** Importing these would bring zod along. The type holds each to Monomer's very words. */
const commonProblems: typeof fieldProblems = {
  required: 'Required field',
  invalid: 'Invalid field',
  tooLong: 'This text is too long',
  email: 'Enter a valid email address',
  password:
    'Passwords must have at least one digit, one non-alphanumeric character, one uppercase letter and at least 8 characters',
  shortPassword: 'A password needs at least 8 characters',
  commonPassword: 'This password is too common. Choose one that is harder to guess',
  wrongPassword: 'This is not your current password',
};

export const fieldLimits = {
  email: accountLimits.emailLength,
  password: accountLimits.passwordLength,
  line: accountLimits.lineLength,
  short: 30,
  postalCode: 20,
  message: accountLimits.textLength,
} as const;

/** What the API says. Forms show each in the visitor's language. */
export const problems = {
  ...commonProblems,
  fullName: 'Enter your full name',
  passwordMatch: 'Passwords must match',
  cnpj: 'Enter a valid CNPJ, in the pattern 00.000.000/0000-00',
  brazilianPostalCode: 'Enter a postal code in the pattern 00000-000',
  postalCode: 'Enter a postal code of 3 to 20 characters',
} as const;

export type Problem = keyof typeof problems;

export function isBrazil(country: string): boolean {
  return /^(br|bra|bra[sz]il)$/i.test(country.trim());
}
