import * as z from 'zod';
import { favouriteCategories, flags, languages } from './account-terms';
import { fieldLimits } from './form-rules';

export const accountLimits = {
  requestBytes: 16 * 1024,
  emailLength: fieldLimits.email,
  passwordLength: fieldLimits.password,
  nameLength: fieldLimits.line,
  favourites: 1000,
  tokenSeconds: 7 * 24 * 60 * 60,
  confirmationSeconds: 24 * 60 * 60,
  resetSeconds: 60 * 60,
  failedLogins: 10,
  failedLoginSeconds: 15 * 60,
} as const;

export const roles = ['customer', 'editor', 'staff'] as const;
export type Role = (typeof roles)[number];

/** One schema under each of several names. */
export function shapeOf<Name extends string, Schema>(
  names: readonly Name[],
  schema: Schema,
): Record<Name, Schema>;
export function shapeOf(names: readonly string[], schema: unknown): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [name, schema]));
}

// Another service behind the same API may leave a field out, or send null for it.
const text = z.string().catch('');
const flag = z.boolean().catch(false);

export const ownerSchema = z.object({
  CommunityNickname: text,
  CompanyName: text,
  Email: text,
  Phone: text,
  Street: text,
  PostalCode: text,
  City: text,
  Country: text,
  Call_Center_Phone__c: text,
  Call_Center_Email__c: text,
});
export type Owner = z.infer<typeof ownerSchema>;

export const distributorSchema = z.object({
  Federal_Company_Name__c: text,
  Distributor_Email__c: text,
  Phone: text,
  BillingCountry: text,
});
export type Distributor = z.infer<typeof distributorSchema>;

/** How to reach a customer, and what interests them. */
export const profileSchema = z.object({
  MobilePhone: text,
  Phone: text,
  MailingCountry: text,
  MailingState: text,
  MailingCity: text,
  MailingPostalCode: text,
  MailingStreet: text,
  AddressNumber__c: text,
  AddressComplement__c: text,
  AddressDistrict__c: text,
  AreaAtuacao: text,
  SubjectsOfInterest__c: text,
  FirstAccessDone: flag,
  ...shapeOf(flags, flag),
});
export type Profile = z.infer<typeof profileSchema>;

const accountSchema = z.object({
  Id: text,
  Name: text,
  Cnpj: text,
  Owner: ownerSchema,
  Distributor_Agent__r: distributorSchema.nullable().catch(null),
});

export const userSchema = z.object({
  Id: z.string(),
  FirstName: z.string(),
  LastName: z.string(),
  Email: z.string(),
  Role: z.enum(roles),
  LastAccess: z.string().nullable().describe('The login before the latest one.'),
  PortalLanguage: z.enum(languages).catch('pt'),
  Account: accountSchema.nullable().catch(null).describe('Null for editors and staff.'),
  ...profileSchema.shape,
});
export type User = z.infer<typeof userSchema>;

const address = z.string().trim().toLowerCase().min(1).max(accountLimits.emailLength);
const password = z.string().min(1).max(accountLimits.passwordLength);

export const emailSchema = address.pipe(z.email('Enter a valid email address.'));

export const newPasswordSchema = password
  .min(8, 'A password needs at least 8 characters.')
  .regex(/\d/, 'A password needs a digit.')
  .regex(/\p{Lu}/u, 'A password needs an uppercase letter.')
  .regex(/[^\p{L}\p{N}]/u, 'A password needs a character that is no letter or digit.');

export const loginRequest = z.object({ email: address, password });
export type Credentials = z.infer<typeof loginRequest>;

export const loginReply = z.object({ accessToken: z.string(), user: userSchema });
export type Login = z.infer<typeof loginReply>;

export const entryId = z.string().regex(/^[\w.-]{1,64}$/, 'This is no entry id.');

export const favouriteRequest = z.object({
  Category__c: z.enum(favouriteCategories),
  Contentful_Id__c: entryId,
});

export const favouriteSchema = favouriteRequest.extend({
  Id: z.string(),
  Product__r: z.object({ External_Id__c: z.string() }).nullable(),
});
export type Favourite = z.infer<typeof favouriteSchema>;
