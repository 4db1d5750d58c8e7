import { flags, type Flag } from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';
import { roles } from '../../portal/contracts/roles';

/** What a block's sample gives in place of a session. A page gives nothing. */
export type SampleSession = { user: User } | undefined;

function flagsOf(checked: readonly Flag[]): Record<Flag, boolean>;
function flagsOf(checked: readonly Flag[]): Record<string, boolean> {
  return Object.fromEntries(flags.map((flag) => [flag, checked.includes(flag)]));
}

export const sampleUser: User = {
  Id: 'sample-user',
  FirstName: 'Marina',
  LastName: 'Duarte',
  Email: 'marina.duarte@aurora.example',
  Role: roles.customer,
  LastAccess: '2026-11-18T17:42:00.000Z',
  PortalLanguage: 'pt',
  Account: null,
  MobilePhone: '+5511912345678',
  Phone: '',
  MailingCountry: 'Brazil',
  MailingState: 'São Paulo',
  MailingCity: 'Jundiaí',
  MailingPostalCode: '13212-240',
  MailingStreet: 'Rua dos Jacarandás',
  AddressNumber__c: '480',
  AddressComplement__c: 'Galpão 2',
  AddressDistrict__c: 'Distrito Industrial',
  AreaAtuacao: 'P&D&I',
  SubjectsOfInterest__c: 'Formulations;Sustainability;Releases',
  FirstAccessDone: true,
  ...flagsOf([
    'Hair_Care_Retail__c',
    'Skin_Care_Face_Care__c',
    'Sun_Care__c',
    'NoticiasArtigos__c',
    'Webinars__c',
    'ContatoEmail__c',
  ]),
};
