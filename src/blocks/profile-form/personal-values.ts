import { optionalLine, splitName } from 'monomer/forms';
import * as z from 'zod';
import { callAccount, type Outcome } from '../../features/session/call-account';
import { addressRules, checkPostalCode } from '../../portal/contracts/account-profile';
import { defaultCountries, languages, type Language } from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';
import { fieldLimits, fullName, problems, taxId } from '../../portal/contracts/form-rules';
import { phone } from '../../portal/contracts/phone';
import { saveProfile } from './profile';

const fields = z.object({
  name: fullName,
  // The phone field always gives a country's code, so the rule's language makes no difference.
  MobilePhone: phone('pt'),
  Company: optionalLine(),
  Cnpj: optionalLine(fieldLimits.short),
  PortalLanguage: z.enum(languages),
  ...addressRules,
});
export type Values = z.infer<typeof fields>;

export function valuesOf(user: User, language: Language): Values {
  return {
    ...user,
    name: `${user.FirstName} ${user.LastName}`.trim(),
    Company: user.Account?.Name ?? '',
    Cnpj: user.Account?.Cnpj ?? '',
    MailingCountry: user.MailingCountry || defaultCountries[language].name,
  };
}

/** A company or a tax number that stays as it is stored passes, whatever rule it came in under. */
export function schemaFor(user: User, language: Language): z.ZodType<Values, Values> {
  const stored = valuesOf(user, language);
  const isTaxId = (text: string): boolean => taxId(language).safeParse(text).success;
  return fields
    .extend({
      Company: fields.shape.Company.refine((text) => text || !stored.Company, problems.required),
      Cnpj: fields.shape.Cnpj.refine(
        (text) => text === stored.Cnpj || isTaxId(text),
        problems.cnpj,
      ),
    })
    .superRefine(checkPostalCode);
}

export async function savePersonalData(
  shown: User,
  { name, Company, Cnpj, PortalLanguage, ...contact }: Values,
  language: Language,
): Promise<Outcome<User>> {
  const before = valuesOf(shown, language);
  const details = {
    ...(Company !== before.Company && { Company }),
    ...(Cnpj !== before.Cnpj && { Cnpj }),
    ...(PortalLanguage !== before.PortalLanguage && { PortalLanguage }),
  };
  if (Object.keys(details).length > 0) {
    const body = { ...details, idioma: language };
    const outcome = await callAccount('PATCH /Account/Details', { body }, { userId: shown.Id });
    if (!outcome.ok) return outcome;
  }
  return saveProfile(shown, { ...(name !== before.name && splitName(name)), ...contact });
}
