// Reading an address needs no zod, so any page can afford it.
import type { Address } from './address';

/** The address alone, of a user or a form. Its fields are in the order of a parcel's label. */
export function addressIn(whole: Address): Address {
  return {
    MailingStreet: whole.MailingStreet,
    AddressNumber__c: whole.AddressNumber__c,
    AddressComplement__c: whole.AddressComplement__c,
    AddressDistrict__c: whole.AddressDistrict__c,
    MailingCity: whole.MailingCity,
    MailingState: whole.MailingState,
    MailingPostalCode: whole.MailingPostalCode,
    MailingCountry: whole.MailingCountry,
  };
}

/** On one line. `country` stands for the stored name, which is in English. */
export function addressText(address: Address, country = address.MailingCountry): string {
  const parts = Object.values(addressIn({ ...address, MailingCountry: country }));
  return parts.filter(Boolean).join(', ');
}

export const blankAddress: Address = {
  MailingCountry: '',
  MailingState: '',
  MailingCity: '',
  MailingPostalCode: '',
  MailingStreet: '',
  AddressNumber__c: '',
  AddressComplement__c: '',
  AddressDistrict__c: '',
};

/** The first that is wrong takes the focus. */
export const addressFields = Object.keys(blankAddress).filter(
  (name): name is keyof Address => name in blankAddress,
);
