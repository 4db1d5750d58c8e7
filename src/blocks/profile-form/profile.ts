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
  type Subject,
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

function storedPreferences(chosen: Preferences): ContactChanges {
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

/** Sends only what differs from the user whom the form showed, and tells the page's other islands. */
export async function saveProfile(shown: User, wanted: ContactChanges): Promise<Outcome<User>> {
  const changes = Object.entries(wanted).filter(
    ([name, value]) => Reflect.get(shown, name) !== value,
  );
  const body = Object.fromEntries(changes);
  const outcome = await callAccount('PATCH /Account/Contact', { body }, { userId: shown.Id });
  if (outcome.ok) setSessionUser(outcome.data);
  return outcome;
}

/** This form's choices in its order, with what was added or removed elsewhere since it was shown. */
function mergeSubjects(shown: Subject[], chosen: Subject[], stored: Subject[]): Subject[] {
  const kept = chosen.filter((each) => stored.includes(each) || !shown.includes(each));
  return [...kept, ...stored.filter((each) => !shown.includes(each) && !chosen.includes(each))];
}

export async function savePreferences(
  shown: User,
  chosen: Preferences,
  others: ContactChanges = {},
): Promise<Outcome<User>> {
  const wanted = { ...storedPreferences(chosen), ...others };
  if (wanted.SubjectsOfInterest__c === shown.SubjectsOfInterest__c)
    return saveProfile(shown, wanted);
  // All the subjects share one field, so sending it as it is would undo another tab's choice.
  const stored = await callAccount('GET /Account/Contact', {});
  if (!stored.ok) return stored;
  const { SubjectsOfInterest__c } = stored.data;
  const merged = mergeSubjects(
    preferencesOf(shown).subjects,
    chosen.subjects,
    splitSubjects(SubjectsOfInterest__c),
  );
  return saveProfile(
    { ...shown, SubjectsOfInterest__c },
    { ...wanted, SubjectsOfInterest__c: merged.join(';') },
  );
}
