import { checked, refusal, signInFirst } from 'monomer/backend';
import { contactChanges, type ContactChanges } from '../contracts/account-profile';
import { contactFlags, noContactFlag } from '../contracts/account-terms';
import { profileSchema, type Profile } from '../contracts/accounts';
import { postalCodeProblem } from '../contracts/form-rules';
import type { PortalHandler } from './services';
import { renameInShipments } from './shipments';
import { foldedUser, presentUser, userByEmail } from './users';

const channels = contactFlags.filter((flag) => flag !== noContactFlag);

function changedProfile(stored: string, changes: ContactChanges): Profile {
  const profile = profileSchema.parse({ ...JSON.parse(stored), ...changes });
  if (changes.MailingPostalCode ?? changes.MailingCountry) {
    const problem = postalCodeProblem(profile.MailingPostalCode, profile.MailingCountry);
    if (problem) throw refusal(400, 'MailingPostalCode', problem);
  }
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
    // Read again under the lock, so that changes sent together are all kept.
    const user = await userByEmail(sql, call.user.email);
    if (!user) throw signInFirst();
    const changed = {
      first_name: changes.FirstName ?? user.first_name,
      last_name: changes.LastName ?? user.last_name,
      profile: JSON.stringify(changedProfile(user.profile, changes)),
    };
    const folded = foldedUser({ ...user, ...changed });
    await sql
      .updateTable('users')
      .set({ ...changed, folded })
      .where('id', '=', user.id)
      .execute();
    if (folded !== user.folded) await renameInShipments(sql, user, folded);
    return presentUser({ ...user, ...changed }, settings);
  });
};
