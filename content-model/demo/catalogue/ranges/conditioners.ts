import { t } from '../../writing';
import { range } from '../ingredient';

const conditioner = range('conditioner');

export const btc = conditioner({
  number: 128,
  name: 'Quimosilk BTC',
  inci: 'Behentrimonium Chloride',
  cas: '17301-53-0',
  smiles: 'CCCCCCCCCCCCCCCCCCCCCC[N+](C)(C)C.[Cl-]',
  slogan: t(
    'Desembaraça o cabelo mais danificado',
    'Desenreda el cabello más dañado',
    'Detangles the most damaged hair',
  ),
  description: t(
    'Liga-se às regiões desgastadas do fio e reduz o atrito a úmido. Não combine com tensoativos aniônicos.',
    'Se une a las zonas desgastadas del cabello y reduce la fricción en húmedo. No lo combine con tensioactivos aniónicos.',
    'It binds to worn stretches of the fibre and cuts wet friction. Do not combine it with anionic surfactants.',
  ),
  chemistry: t(
    'Sal de amônio quaternário C22',
    'Sal de amonio cuaternario C22',
    'C22 quaternary ammonium salt',
  ),
  pH: '3-7',
  use: '0.5-3%',
  traits: ['flakes', 'disperses', 'mixed'],
  serves: ['conditioners', 'colour', 'animals'],
  benefits: ['combing'],
  standards: ['vegan'],
});

export const sd = conditioner({
  number: 129,
  name: 'Quimosilk SD',
  inci: 'Stearamidopropyl Dimethylamine',
  cas: '7651-02-7',
  smiles: 'CCCCCCCCCCCCCCCCCC(=O)NCCCN(C)C',
  slogan: t('Condiciona sem pesar', 'Acondiciona sin apelmazar', 'Conditions without weight'),
  description: t(
    'Torna-se catiônica com um ácido e sai no enxágue seguinte, por isso convém a cabelos finos.',
    'Se vuelve catiónica con un ácido y sale en el siguiente lavado, por lo que conviene al cabello fino.',
    'It turns cationic with an acid and leaves with the next wash, so it suits fine hair.',
  ),
  chemistry: t(
    'Amidoamina do ácido esteárico',
    'Amidoamina del ácido esteárico',
    'Amidoamine of stearic acid',
  ),
  pH: '3-7',
  use: '0.5-3%',
  traits: ['flakes', 'oil', 'mixed'],
  serves: ['conditioners', 'styling'],
  benefits: ['combing', 'feel'],
  standards: ['vegan', 'rspo'],
});

export const guar = conditioner({
  number: 130,
  name: 'Quimosilk GU',
  inci: 'Guar Hydroxypropyltrimonium Chloride',
  cas: '65497-29-2',
  smiles: 'C[N+](C)(C)CC(O)COCC1OC(OCC2OC(O)C(O)C(O)C2O)C(O)C(O)C1O.[Cl-]',
  slogan: t(
    'O condicionador dentro do xampu',
    'El acondicionador dentro del champú',
    'The conditioner inside a shampoo',
  ),
  description: t(
    'Deposita-se no fio quando o xampu é diluído e leva os óleos consigo. Hidrata após acidificar.',
    'Se deposita en el cabello cuando el champú se diluye y arrastra los aceites consigo. Se hidrata al acidificar.',
    'It settles on hair as the shampoo is diluted and takes oils with it. It hydrates once the batch is acidified.',
  ),
  chemistry: t(
    'Galactomanana catiônica de guar',
    'Galactomanano catiónico de guar',
    'Cationic galactomannan from guar',
  ),
  pH: '4-8',
  use: '0.1-0.5%',
  traits: ['powder', 'disperses', 'mixed'],
  serves: ['shampoos', 'bath', 'animals'],
  benefits: ['combing', 'texture'],
  standards: ['vegan', 'halal'],
});
