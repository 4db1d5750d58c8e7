import { t } from '../../writing';
import { range } from '../ingredient';

const chelator = range('chelator');

export const glda = chelator({
  number: 163,
  name: 'Quimoquel GL',
  inci: 'Tetrasodium Glutamate Diacetate',
  cas: '51981-21-6',
  smiles: '[O-]C(=O)CCC(N(CC(=O)[O-])CC(=O)[O-])C(=O)[O-].[Na+].[Na+].[Na+].[Na+]',
  slogan: t(
    'Amacia a água e se biodegrada',
    'Ablanda el agua y se biodegrada',
    'Softens water, then biodegrades',
  ),
  description: t(
    'Substitui o EDTA e os fosfatos. Prende cálcio e ferro, e com isso reforça os conservantes.',
    'Sustituye al EDTA y a los fosfatos. Atrapa calcio y hierro, y así refuerza los conservantes.',
    'It stands in for EDTA and phosphates. It binds calcium and iron, which also strengthens preservatives.',
  ),
  chemistry: t(
    'Aminocarboxilato do ácido glutâmico',
    'Aminocarboxilato del ácido glutámico',
    'Aminocarboxylate of glutamic acid',
  ),
  pH: '4-12',
  use: '0.1-5%',
  traits: ['solution', 'water', 'mixed'],
  serves: ['clothing', 'dishes', 'surfaces', 'protection'],
  benefits: ['stability', 'degreasing'],
  standards: ['vegan'],
});

export const citric = chelator({
  number: 164,
  name: 'Quimoquel AC',
  inci: 'Citric Acid',
  cas: '77-92-9',
  dcb: 'ácido cítrico',
  smiles: 'OC(=O)CC(O)(CC(=O)O)C(=O)O',
  slogan: t(
    'Acerta o pH e tira o calcário',
    'Ajusta el pH y quita la cal',
    'Sets pH and lifts limescale',
  ),
  description: t(
    'Anidro e granulado, para tampões, efervescentes e limpadores de banheiro.',
    'Anhidro y granulado, para tampones, efervescentes y limpiadores de baño.',
    'Anhydrous and granular, for buffers, effervescents and bathroom cleaners.',
  ),
  chemistry: t('Ácido tricarboxílico', 'Ácido tricarboxílico', 'Tricarboxylic acid'),
  pH: '3-7',
  use: '0.05-10%',
  traits: ['crystals', 'water', 'fermentation'],
  serves: ['surfaces', 'oral', 'shampoos'],
  benefits: ['stability'],
  standards: ['cosmos', 'usp', 'kosher', 'vegan'],
});
