import { t } from '../../writing';
import { range } from '../ingredient';

const active = range('active');

export const b3 = active({
  number: 146,
  name: 'Quimativa B3',
  inci: 'Niacinamide',
  cas: '98-92-0',
  dcb: 'nicotinamida',
  smiles: 'NC(=O)c1cccnc1',
  slogan: t(
    'Barreira mais forte, tom mais uniforme',
    'Barrera más fuerte, tono más uniforme',
    'A stronger barrier and a more even tone',
  ),
  description: t(
    'Vitamina B3 com menos de 100 ppm de ácido nicotínico, a impureza que causa rubor.',
    'Vitamina B3 con menos de 100 ppm de ácido nicotínico, la impureza que causa rubor.',
    'Vitamin B3 with under 100 ppm of nicotinic acid, the impurity that makes skin flush.',
  ),
  chemistry: t(
    'Amida do ácido nicotínico',
    'Amida del ácido nicotínico',
    'Amide of nicotinic acid',
  ),
  pH: '5-8',
  use: '2-5%',
  traits: ['crystals', 'water', 'synthetic'],
  serves: ['face', 'body', 'scalp', 'supplements'],
  benefits: ['tone', 'soothing'],
  standards: ['usp', 'vegan', 'halal'],
});

export const b5 = active({
  number: 147,
  name: 'Quimativa B5',
  inci: 'Panthenol',
  cas: '81-13-0',
  dcb: 'dexpantenol',
  smiles: 'CC(C)(CO)[C@@H](O)C(=O)NCCCO',
  slogan: t(
    'Provitamina para pele e cabelo',
    'Provitamina para piel y cabello',
    'A provitamin for skin and hair',
  ),
  description: t(
    'Penetra no fio e retém água; na pele, ajuda a recuperar a barreira. Adicione abaixo de 45 °C.',
    'Penetra en el cabello y retiene agua; en la piel ayuda a recuperar la barrera. Añádalo por debajo de 45 °C.',
    'It enters the hair fibre and holds water, and helps skin to mend its barrier. Add it below 45 °C.',
  ),
  chemistry: t(
    'Álcool do ácido pantotênico',
    'Alcohol del ácido pantoténico',
    'Alcohol of pantothenic acid',
  ),
  pH: '4-8',
  use: '0.5-5%',
  traits: ['viscous', 'water', 'synthetic'],
  serves: ['conditioners', 'children', 'topical', 'animals'],
  benefits: ['hydration', 'soothing'],
  standards: ['usp', 'ph-eur', 'vegan'],
});

export const vitaminC = active({
  number: 148,
  name: 'Quimativa C',
  inci: 'Ascorbic Acid',
  cas: '50-81-7',
  dcb: 'ácido ascórbico',
  smiles: 'OC[C@H](O)[C@H]1OC(=O)C(O)=C1O',
  slogan: t(
    'Vitamina C pura, em pó ultrafino',
    'Vitamina C pura, en polvo ultrafino',
    'Pure vitamin C, finely milled',
  ),
  description: t(
    'Oxida em água, luz e ar: use pH baixo, um quelante e embalagem sem ar, ou formule a seco.',
    'Se oxida con agua, luz y aire: use pH bajo, un quelante y envase sin aire, o formule en seco.',
    'Water, light and air oxidise it, so use a low pH, a chelator and an airless pack, or formulate it dry.',
  ),
  chemistry: t('Ácido L-ascórbico', 'Ácido L-ascórbico', 'L-ascorbic acid'),
  pH: '3-5.5',
  use: '1-15%',
  traits: ['crystals', 'water', 'fermentation'],
  serves: ['face', 'supplements'],
  benefits: ['antioxidant', 'tone', 'nutrition'],
  standards: ['usp', 'kosher', 'vegan'],
});

export const vitaminE = active({
  number: 149,
  name: 'Quimativa E',
  inci: 'Tocopherol',
  cas: '59-02-9',
  dcb: 'tocoferol',
  smiles: 'Cc1c(C)c2OC(C)(CCCC(C)CCCC(C)CCCC(C)C)CCc2c(C)c1O',
  slogan: t('Mantém os óleos frescos', 'Mantiene frescos los aceites', 'Keeps oils fresh'),
  description: t(
    'Vitamina E natural que interrompe a oxidação de óleos insaturados. Para proteger a fórmula, 0,2% é suficiente.',
    'Vitamina E natural que interrumpe la oxidación de aceites insaturados. Para proteger la fórmula basta un 0,2%.',
    'Natural vitamin E that stops unsaturated oils from oxidising. To protect a formula, 0.2% is enough.',
  ),
  chemistry: t('Alfa-tocoferol natural', 'Alfa-tocoferol natural', 'Natural alpha-tocopherol'),
  use: '0.05-1%',
  traits: ['viscous', 'oil', 'seeds'],
  serves: ['body', 'lips', 'supplements'],
  benefits: ['antioxidant', 'stability'],
  standards: ['cosmos', 'vegan', 'usp'],
});

export const sa = active({
  number: 150,
  name: 'Quimativa SA',
  inci: 'Salicylic Acid',
  cas: '69-72-7',
  dcb: 'ácido salicílico',
  smiles: 'OC(=O)c1ccccc1O',
  slogan: t('Esfolia por dentro do poro', 'Exfolia dentro del poro', 'Exfoliates inside the pore'),
  description: t(
    'Lipofílico, atravessa o sebo. Dissolva em propanodiol antes de juntar à água.',
    'Lipófilo, atraviesa el sebo. Disuélvalo en propanodiol antes de añadirlo al agua.',
    'Being oil-loving, it passes through sebum. Dissolve it in propanediol before it meets water.',
  ),
  chemistry: t('Ácido 2-hidroxibenzoico', 'Ácido 2-hidroxibenzoico', '2-Hydroxybenzoic acid'),
  pH: '3-5.5',
  use: '0.5-2%',
  traits: ['crystals', 'glycols', 'synthetic'],
  serves: ['cleansers', 'scalp', 'topical'],
  benefits: ['tone', 'microbial'],
  standards: ['usp', 'ph-eur'],
});

export const caffeine = active({
  number: 151,
  name: 'Quimativa CF',
  inci: 'Caffeine',
  cas: '58-08-2',
  dcb: 'cafeína',
  smiles: 'Cn1cnc2c1c(=O)n(C)c(=O)n2C',
  slogan: t(
    'Do café, para a área dos olhos',
    'Del café, para el contorno de ojos',
    'From coffee, for the eye area',
  ),
  description: t(
    'Recuperada da descafeinação de grãos brasileiros. Acima de 2% pode recristalizar no frio.',
    'Recuperada de la descafeinización de granos brasileños. Por encima del 2% puede recristalizar en frío.',
    'Recovered from decaffeinating Brazilian beans. Above 2% it may crystallise in the cold.',
  ),
  chemistry: t('Alcaloide metilxantina', 'Alcaloide metilxantina', 'Methylxanthine alkaloid'),
  pH: '4-8',
  use: '0.5-2%',
  traits: ['crystals', 'slight', 'plants'],
  serves: ['eyes', 'scalp', 'supplements'],
  benefits: ['antioxidant', 'tone'],
  standards: ['usp', 'vegan', 'kosher'],
});

export const allantoin = active({
  number: 152,
  name: 'Quimativa AL',
  inci: 'Allantoin',
  cas: '97-59-6',
  dcb: 'alantoína',
  smiles: 'NC(=O)NC1NC(=O)NC1=O',
  slogan: t('Acalma em dose mínima', 'Calma en dosis mínima', 'Soothes at a tiny dose'),
  description: t(
    'Protetor da pele para pós-barba, fraldas e pós-sol. Dissolva a 50 °C e não passe de 0,5%.',
    'Protector de la piel para después del afeitado, pañales y postsolar. Disuelva a 50 °C y no supere el 0,5%.',
    'A skin protectant for aftershave, nappy and after-sun care. Dissolve it at 50 °C and stay within 0.5%.',
  ),
  chemistry: t(
    'Diureído do ácido glioxílico',
    'Diureido del ácido glioxílico',
    'Diureide of glyoxylic acid',
  ),
  pH: '4-8',
  use: '0.1-0.5%',
  traits: ['crystals', 'slight', 'synthetic'],
  serves: ['children', 'face', 'animals'],
  benefits: ['soothing'],
  standards: ['usp', 'vegan'],
});

export const bisabolol = active({
  number: 153,
  name: 'Quimativa BS',
  inci: 'Bisabolol',
  cas: '23089-26-1',
  dcb: 'levomenol',
  smiles: 'CC(C)=CCCC(C)(O)C1CCC(C)=CC1',
  slogan: t(
    'O calmante da camomila, sem derrubar candeias',
    'El calmante de la manzanilla, sin talar árboles',
    'Chamomile’s calm, with no tree felled',
  ),
  description: t(
    'Idêntico ao natural e feito por fermentação, em vez de destilado da madeira de candeia.',
    'Idéntico al natural y hecho por fermentación, en vez de destilado de la madera de candeia.',
    'The same as the natural substance, but fermented rather than distilled from candeia wood.',
  ),
  chemistry: t('Álcool sesquiterpênico', 'Alcohol sesquiterpénico', 'Sesquiterpene alcohol'),
  pH: '4-8',
  use: '0.1-1%',
  traits: ['liquid', 'oil', 'fermentation'],
  serves: ['children', 'face', 'deodorants'],
  benefits: ['soothing'],
  standards: ['cosmos', 'vegan'],
});

export const tec = active({
  number: 154,
  name: 'Quimativa TEC',
  inci: 'Triethyl Citrate',
  cas: '77-93-0',
  dcb: 'citrato de trietila',
  smiles: 'CCOC(=O)CC(O)(CC(=O)OCC)C(=O)OCC',
  slogan: t('Desodoriza sem alumínio', 'Desodoriza sin aluminio', 'Deodorises with no aluminium'),
  description: t(
    'Freia as enzimas que transformam suor em odor, sem impedir a transpiração.',
    'Frena las enzimas que convierten el sudor en olor, sin impedir la transpiración.',
    'It slows the enzymes that turn sweat into odour, and does not stop perspiration.',
  ),
  chemistry: t(
    'Éster trietílico do ácido cítrico',
    'Éster trietílico del ácido cítrico',
    'Triethyl ester of citric acid',
  ),
  pH: '4-8',
  use: '1-5%',
  traits: ['liquid', 'glycols', 'fermentation'],
  serves: ['deodorants', 'oral'],
  benefits: ['microbial', 'feel'],
  standards: ['cosmos', 'vegan', 'usp'],
});
