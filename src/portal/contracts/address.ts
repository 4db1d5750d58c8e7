// Where a sample or an order is sent.
import * as z from 'zod';
import { addressRules, checkPostalCode } from './account-profile';
import { profileSchema } from './accounts';

/** An account's address, which may have gaps. Parsing a profile or a user with it gives theirs. */
export const addressSchema = profileSchema.pick({
  MailingCountry: true,
  MailingState: true,
  MailingCity: true,
  MailingPostalCode: true,
  MailingStreet: true,
  AddressNumber__c: true,
  AddressComplement__c: true,
  AddressDistrict__c: true,
});
export type Address = z.infer<typeof addressSchema>;

export const wholeAddress = z
  .object({ ...addressRules, AddressComplement__c: addressRules.AddressComplement__c.default('') })
  .superRefine(checkPostalCode);
