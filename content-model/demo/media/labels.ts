import { t, term, type DemoEntry, type Translated } from '../writing';

function label(key: string, name: Translated, interests: string[]): DemoEntry<'taxonomyTerm'> {
  return term(`label-${key}`, { kind: 'label', key, name, interests });
}

export const skin = label('skin', t('Pele', 'Piel', 'Skin'), [
  'Skin_Care',
  'Sun_Care',
  'Make_up',
  'Baby_and_Children',
]);
export const hair = label('hair', t('Cabelo', 'Cabello', 'Hair'), ['Hair_Care', 'Men_s_Grooming']);
export const pharma = label('pharma', t('Farmacêutico', 'Farmacéutico', 'Pharma'), [
  'Pharma',
  'Nutraceutical',
  'Dosage_Forms',
  'Vet',
]);
export const homeCare = label('home-care', t('Limpeza', 'Limpieza', 'Home care'), [
  'Laundry',
  'Surface_Care',
  'Toilet_Care',
  'Dish_Washing',
]);
export const research = label('research', t('Pesquisa', 'Investigación', 'Research'), [
  'Tendencies',
  'Formulations',
]);
export const launch = label('launch', t('Lançamento', 'Lanzamiento', 'Launch'), [
  'Releases',
  'Products',
]);
export const sustainability = label(
  'sustainability',
  t('Sustentabilidade', 'Sostenibilidad', 'Sustainability'),
  ['Sustainability'],
);
export const company = label('company', t('Empresa', 'Empresa', 'Company'), [
  'News about the brand',
  'Market',
]);
export const agenda = label('agenda', t('Agenda', 'Agenda', 'Diary'), ['Next events']);
