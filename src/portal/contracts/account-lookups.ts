// What the account API looks up: protected content, places and the names of constants.
import { optionalLine, requiredLine } from 'monomer/forms';
import * as z from 'zod';
import { idioma } from './account-passwords';
import { languages } from './account-terms';
import { fieldLimits } from './form-rules';

export const languageQuery = z.object({ idioma });

export const downloadQuery = languageQuery.extend({
  inline: z.string().max(5).optional().describe('Shows the file, unless it is "false" or "0".'),
});

const documentFile = z.object({
  Id: z.string(),
  Name: z.string(),
  Size: z.number().nullable(),
  Language: z.enum(languages).describe('Differs from `idioma` where there is no translation.'),
});
export type DocumentFile = z.infer<typeof documentFile>;

export const documentFiles = z.object({ Name: z.string(), Files: z.array(documentFile) });
export type DocumentFiles = z.infer<typeof documentFiles>;

export const countrySchema = z.object({
  name: z.string(),
  iso2: z.string(),
  iso3: z.string(),
  states: z.array(z.object({ name: z.string(), state_code: z.string() })),
});
export type Country = z.infer<typeof countrySchema>;

export const postalQuery = z.object({
  codes: requiredLine(fieldLimits.postalCode).min(3),
  country: optionalLine().default(''),
});

export const addressSuggestion = z.object({
  postalCode: z.string(),
  street: z.string(),
  neighborhood: z.string(),
  city: z.string(),
  state: z.string(),
  stateCode: z.string(),
  country: z.string(),
  displayName: z.string(),
});
export type AddressSuggestion = z.infer<typeof addressSuggestion>;

const names = z.record(z.string(), z.record(z.enum(languages), z.string()));
export const constantsReply = z.object({ SampleQty: names, OrderStatus: names });
