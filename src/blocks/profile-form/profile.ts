import * as z from 'zod';
import { callAccount, type Outcome } from '../../features/session/call-account';
import { setSessionUser } from '../../features/session/use-session';
import type { ContactChanges } from '../../portal/contracts/account-profile';
import {
  contactFlags,
  flags,
  noContactFlag,
  splitSubjects,
  subjects,
  type Flag,
} from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';

export const preferencesSchema = z.object({
  flags: z.array(z.enum(flags)),
  subjects: z.array(z.enum(subjects)),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export function preferencesOf(user: User): Preferences {
  return {
    flags: flags.filter((flag) => user[flag]),
    subjects: splitSubjects(user.SubjectsOfInterest__c),
  };
}

export function storedPreferences(chosen: Preferences): ContactChanges {
  return {
    ...Object.fromEntries(flags.map((flag) => [flag, chosen.flags.includes(flag)])),
    SubjectsOfInterest__c: chosen.subjects.join(';'),
  };
}

/** Declining contact excludes every way of contact, and the reverse. */
export function toggleFlag(checked: readonly Flag[], flag: Flag): Flag[] {
  if (checked.includes(flag)) return checked.filter((each) => each !== flag);
  const ways: readonly Flag[] = contactFlags;
  const excluded = flag === noContactFlag ? ways : ways.includes(flag) ? [noContactFlag] : [];
  return [...checked.filter((each) => !excluded.includes(each)), flag];
}

/** Sends only what differs from the user, and tells the page's other islands of a success. */
export async function saveProfile(user: User, wanted: ContactChanges): Promise<Outcome<User>> {
  const changes = Object.entries(wanted).filter(
    ([name, value]) => Reflect.get(user, name) !== value,
  );
  const body = Object.fromEntries(changes);
  const outcome = await callAccount('PATCH /Account/Contact', { body });
  if (outcome.ok) setSessionUser(outcome.data);
  return outcome;
}
