import { t } from '../../writing';
import { range } from '../ingredient';

const thickener = range('thickener');

export const xanthan = thickener({
  number: 137,
  name: 'Quimogel X',
  inci: 'Xanthan Gum',
  cas: '11138-66-2',
  dcb: 'goma xantana',
  smiles: 'OCC1OC(OC2C(CO)OC(O)C(O)C2OC2OC(COC(C)=O)C(O)C(O)C2O)C(O)C(O)C1O',
  slogan: t(
    'Suspende em repouso, flui ao espalhar',
    'Suspende en reposo, fluye al extender',
    'Suspends at rest, flows when spread',
  ),
  description: t(
    'Dá corpo a partir de 0,2% e tolera sais, ácidos e calor. Umedeça em glicerina para evitar grumos.',
    'Da cuerpo desde el 0,2% y tolera sales, ácidos y calor. Humedézcala en glicerina para evitar grumos.',
    'It gives body from 0.2% and tolerates salt, acid and heat. Wet it in glycerin to avoid lumps.',
  ),
  chemistry: t(
    'Polissacarídeo aniônico de fermentação',
    'Polisacárido aniónico de fermentación',
    'Anionic polysaccharide from fermentation',
  ),
  pH: '3-10',
  use: '0.2-1%',
  traits: ['powder', 'water', 'fermentation'],
  serves: ['face', 'body', 'oral', 'surfaces'],
  benefits: ['texture', 'stability', 'cold'],
  standards: ['cosmos', 'vegan', 'usp', 'kosher'],
});

export const hec = thickener({
  number: 138,
  name: 'Quimogel HEC',
  inci: 'Hydroxyethylcellulose',
  cas: '9004-62-0',
  dcb: 'hietelose',
  smiles: 'OCCOCC1OC(OC2C(CO)OC(O)C(OCCO)C2O)C(O)C(O)C1O',
  slogan: t(
    'Géis límpidos que aceitam catiônicos',
    'Geles límpidos que aceptan catiónicos',
    'Clear gels that accept cationics',
  ),
  description: t(
    'Por não ter carga, engrossa condicionadores e soluções salinas que derrubariam um carbômero.',
    'Al no tener carga, espesa acondicionadores y soluciones salinas que romperían un carbómero.',
    'Having no charge, it thickens conditioners and salt solutions that would collapse a carbomer.',
  ),
  chemistry: t(
    'Éter de celulose não iônico',
    'Éter de celulosa no iónico',
    'Non-ionic cellulose ether',
  ),
  pH: '3-10',
  use: '0.3-2%',
  traits: ['powder', 'water', 'wood'],
  serves: ['styling', 'conditioners', 'topical'],
  benefits: ['texture'],
  standards: ['vegan', 'usp'],
});

export const cmc = thickener({
  number: 139,
  name: 'Quimogel CMC',
  inci: 'Cellulose Gum',
  cas: '9004-32-4',
  dcb: 'carmelose sódica',
  smiles: '[O-]C(=O)COCC1OC(OC2C(CO)OC(O)C(O)C2O)C(O)C(O)C1O.[Na+]',
  slogan: t(
    'De xaropes a lava-roupas',
    'De jarabes a detergentes',
    'From syrups to laundry liquids',
  ),
  description: t(
    'Suspende fármacos e, na lavagem, impede que a sujeira volte ao algodão.',
    'Suspende fármacos y, en el lavado, impide que la suciedad vuelva al algodón.',
    'It suspends drugs and, in the wash, keeps dirt from settling back on cotton.',
  ),
  chemistry: t(
    'Carboximetilcelulose sódica',
    'Carboximetilcelulosa sódica',
    'Sodium carboxymethyl cellulose',
  ),
  pH: '5-10',
  use: '0.3-2%',
  traits: ['powder', 'water', 'wood'],
  serves: ['oral', 'clothing'],
  benefits: ['texture', 'stability'],
  standards: ['usp', 'ph-eur', 'kosher'],
});

export const carbomer = thickener({
  number: 140,
  name: 'Quimogel C980',
  inci: 'Carbomer',
  cas: '9003-01-4',
  dcb: 'carbômer',
  smiles: 'CC(C(=O)O)CC(C(=O)O)CC(C(=O)O)CCC(=O)O',
  slogan: t('Transparência de vidro', 'Transparencia de vidrio', 'Clear as glass'),
  description: t(
    'Disperse, espere hidratar e neutralize: o gel se forma em segundos. Perde viscosidade com eletrólitos.',
    'Disperse, deje hidratar y neutralice: el gel se forma en segundos. Pierde viscosidad con electrolitos.',
    'Disperse it, let it hydrate and neutralise, and the gel forms in seconds. Electrolytes thin it.',
  ),
  chemistry: t(
    'Ácido poliacrílico reticulado',
    'Ácido poliacrílico reticulado',
    'Cross-linked polyacrylic acid',
  ),
  pH: '5-10',
  use: '0.1-1%',
  traits: ['powder', 'disperses', 'synthetic'],
  serves: ['styling', 'face', 'topical'],
  benefits: ['texture', 'stability'],
  standards: ['usp', 'ph-eur'],
});
