import { t } from '../../writing';
import { range } from '../ingredient';

const nutrient = range('nutrient');

export const taurine = nutrient({
  number: 165,
  name: 'Quimonutri T',
  inci: 'Taurine',
  cas: '107-35-7',
  dcb: 'taurina',
  smiles: 'NCCS(=O)(=O)O',
  slogan: t(
    'Essencial na dieta dos gatos',
    'Esencial en la dieta de los gatos',
    'Essential in a cat’s diet',
  ),
  description: t(
    'Resiste à extrusão e à pasteurização, em rações, suplementos e bebidas.',
    'Resiste la extrusión y la pasteurización, en piensos, suplementos y bebidas.',
    'It survives extrusion and pasteurising, in pet food, supplements and drinks.',
  ),
  chemistry: t('Ácido aminossulfônico', 'Ácido aminosulfónico', 'Amino sulfonic acid'),
  use: '0.1-10%',
  traits: ['crystals', 'water', 'synthetic'],
  serves: ['supplements', 'animals'],
  benefits: ['nutrition'],
  standards: ['usp', 'vegan', 'kosher'],
});

export const creatine = nutrient({
  number: 166,
  name: 'Quimonutri CR',
  inci: 'Creatine',
  cas: '57-00-1',
  dcb: 'creatina',
  smiles: 'CN(CC(=O)O)C(N)=N',
  slogan: t(
    'Micronizada, para dispersar depressa',
    'Micronizada, para dispersarse rápido',
    'Micronised to disperse quickly',
  ),
  description: t(
    'Estável em pó. Em solução ácida vira creatinina, então prefira sachês a bebidas prontas.',
    'Estable en polvo. En solución ácida se convierte en creatinina, así que prefiera sobres a bebidas listas.',
    'Stable as a powder. In acid solution it turns to creatinine, so choose sachets over ready-made drinks.',
  ),
  chemistry: t('Derivado de guanidina', 'Derivado de guanidina', 'Guanidine derivative'),
  use: '10-100%',
  traits: ['crystals', 'slight', 'synthetic'],
  serves: ['supplements'],
  benefits: ['nutrition'],
  standards: ['vegan', 'halal', 'kosher'],
});
