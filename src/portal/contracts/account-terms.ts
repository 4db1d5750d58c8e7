// The account API's closed lists. They need no zod, so any page can afford them.
import type { Locale } from '../../messages';

export const languages = ['pt', 'es', 'en'] as const;
export type Language = (typeof languages)[number];

export const localeOfLanguage = {
  pt: 'pt-BR',
  es: 'es',
  en: 'en',
} as const satisfies Record<Language, Locale>;

/** A locale of the site does not compile until it is given a language, whose texts it then gets. */
const languageOfLocale: Record<Locale, Language> = { 'pt-BR': 'pt', es: 'es', en: 'en' };

export function languageOf(locale: Locale): Language {
  return languageOfLocale[locale];
}

export const defaultCountries = {
  pt: { code: 'BR', name: 'Brazil' },
  es: { code: 'CO', name: 'Colombia' },
  en: { code: 'US', name: 'United States' },
} as const;

export const favouriteCategories = [
  'Products',
  'Formulations',
  'Documents',
  'News',
  'Contents',
] as const;
export type FavouriteCategory = (typeof favouriteCategories)[number];

export const segmentFlags = {
  personalCare: [
    'Hair_Care_Professional__c',
    'Hair_Care_Retail__c',
    'Hair_Care_Transformation__c',
    'Hair_Care_Scalp__c',
    'Skin_Care_Body_Care__c',
    'Skin_Care_Face_Care__c',
    'Skin_Care_Bath_and_Body_Shower__c',
    'Deodorants__c',
    'Men_s_Grooming__c',
    'Make_up__c',
    'Baby_and_Children__c',
    'Antimicrobial_and_Preservative__c',
    'Sun_Care__c',
    'Oral_Care__c',
  ],
  lifeSciences: [
    'Pharma_Excipients__c',
    'Pharma_API__c',
    'Nutraceutical_Excipients__c',
    'Nutraceuticals_Bioactive_substance__c',
    'Dosage_Forms_Solid__c',
    'Dosage_Forms_Liquid__c',
    'Dosage_Forms_Semi_solids__c',
    'Dosage_Forms_Inhalation__c',
    'Pet_Care__c',
    'Vet__c',
  ],
  homeCare: [
    'Laundry__c',
    'Surface_Care__c',
    'Toilet_Care__c',
    'Dish_Washing_Hand_and_Automatic__c',
  ],
} as const;

export const formatFlags = [
  'NoticiasArtigos__c',
  'Videos__c',
  'Podcasts__c',
  'Webinars__c',
] as const;

export const noContactFlag = 'ContatoNaoSerContatado__c';

export const contactFlags = [
  'ContatoTelefone__c',
  'ContatoEmail__c',
  'ContatoWhatsApp__c',
  'ContatoSMS__c',
  'ContatoPessoal__c',
  noContactFlag,
] as const;

export const flags = [...Object.values(segmentFlags).flat(), ...formatFlags, ...contactFlags];
export type Flag = (typeof flags)[number];

export const subjects = [
  'Tendencies',
  'Market',
  'Sustainability',
  'Releases',
  'Products',
  'Formulations',
  'Next events',
  'News about the brand',
] as const;
export type Subject = (typeof subjects)[number];

/** The known subjects of a stored `SubjectsOfInterest__c`, in its order. */
export function splitSubjects(stored: string): Subject[] {
  const names = new Set(stored.split(';').map((name) => name.trim()));
  return [...names].flatMap((name) => subjects.find((subject) => subject === name) ?? []);
}

export const occupations = [
  'Administrativo',
  'P&D&I',
  'Marketing e Comunicação',
  'Regulatórios',
  'Financeiro',
  'Produção',
  'PCP',
  'Qualidade',
  'Outra',
] as const;
export type Occupation = (typeof occupations)[number];
