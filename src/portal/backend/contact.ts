import { checked, refusal } from 'monomer/backend';
import { z } from 'zod';
import { idioma } from '../contracts/account-passwords';
import { contactChanges, detailChanges, type ContactChanges } from '../contracts/account-profile';
import { contactFlags, noContactFlag } from '../contracts/account-terms';
import { profileSchema, type Profile } from '../contracts/accounts';
import { postalCodeProblem } from '../contracts/form-rules';
import type { PortalHandler } from './services';
import { changeUser, currentUser } from './user-changes';
import { presentUser } from './users';

const channels = contactFlags.filter((flag) => flag !== noContactFlag);

function changedProfile(stored: string, changes: ContactChanges): Profile {
  const profile = profileSchema.parse({ ...JSON.parse(stored), ...changes });
  if (changes.MailingPostalCode ?? changes.MailingCountry) {
    const problem = postalCodeProblem(profile.MailingPostalCode, profile.MailingCountry);
    if (problem) throw refusal(400, 'MailingPostalCode', problem);
  }
  // Sign-up stores its one number in both fields, and no form shows the second.
  if (changes.MobilePhone && profile.Phone) profile.Phone = changes.MobilePhone;
  if (changes[noContactFlag]) for (const channel of channels) profile[channel] = false;
  else if (channels.some((channel) => changes[channel])) profile[noContactFlag] = false;
  return profile;
}

export const changeContact: PortalHandler<'changeContact'> = async (
  call,
  { database, settings },
) => {
  const changes = checked(contactChanges[call.user.language], await call.json());
  return database.write(async (sql) => {
    const user = await currentUser(sql, call.user.id);
    const changed = await changeUser(sql, user, {
      first_name: changes.FirstName ?? user.first_name,
      last_name: changes.LastName ?? user.last_name,
      profile: JSON.stringify(changedProfile(user.profile, changes)),
    });
    return presentUser(changed, settings);
  });
};

const languageOnly = z.object({ idioma: idioma.unwrap() });

export const changeDetails: PortalHandler<'changeDetails'> = async (
  call,
  { database, settings },
) => {
  const input = await call.json();
  const language = languageOnly.safeParse(input).data?.idioma ?? call.user.language;
  const changes = checked(detailChanges[language], input);
  return database.write(async (sql) => {
    const user = await currentUser(sql, call.user.id);
    const changed = await changeUser(sql, user, {
      company: changes.Company ?? user.company,
      tax_id: changes.Cnpj ?? user.tax_id,
      language: changes.PortalLanguage ?? user.language,
    });
    return presentUser(changed, settings);
  });
};
