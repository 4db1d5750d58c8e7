import { t } from '../../writing';
import { range } from '../ingredient';

const emollient = range('emollient');

export const cc = emollient({
  number: 109,
  name: 'Quimoleve CC',
  inci: 'Coco-Caprylate/Caprate',
  cas: '95912-86-0',
  smiles: 'CCCCCCCCCCCCOC(=O)CCCCCCC',
  slogan: t(
    'Espalha rápido, termina seco',
    'Se extiende rápido, termina seco',
    'Spreads fast, finishes dry',
  ),
  description: t(
    'Éster leve que substitui parte do silicone em loções e óleos corporais. Tira o peso das manteigas sem afinar o creme.',
    'Éster ligero que sustituye parte de la silicona en lociones y aceites corporales. Aligera las mantecas sin fluidificar la crema.',
    'A light ester that replaces part of the silicone in lotions and body oils. It lifts heavy butters without thinning the cream.',
  ),
  chemistry: t(
    'Ésteres de álcool de coco com ácidos C8 e C10',
    'Ésteres de alcohol de coco con ácidos C8 y C10',
    'Esters of coconut alcohol with C8 and C10 acids',
  ),
  pH: '4-8',
  use: '2-25%',
  traits: ['liquid', 'oil', 'palm'],
  serves: ['face', 'body', 'sun', 'conditioners'],
  benefits: ['feel'],
  standards: ['cosmos', 'vegan', 'rspo'],
});

export const cct = emollient({
  number: 110,
  name: 'Quimoleve CCT',
  inci: 'Caprylic/Capric Triglyceride',
  cas: '73398-61-5',
  dcb: 'triglicerídeos de cadeia média',
  smiles: 'CCCCCCCC(=O)OCC(COC(=O)CCCCCCC)OC(=O)CCCCCCCCC',
  slogan: t(
    'O óleo neutro que não rança',
    'El aceite neutro que no se enrancia',
    'The neutral oil that keeps',
  ),
  description: t(
    'Totalmente saturado, sem cor nem odor. Serve de veículo para vitaminas, pigmentos e extratos.',
    'Totalmente saturado, sin color ni olor. Sirve de vehículo para vitaminas, pigmentos y extractos.',
    'Fully saturated, with no colour or smell. It carries vitamins, pigments and extracts.',
  ),
  chemistry: t(
    'Triglicerídeos de cadeia média',
    'Triglicéridos de cadena media',
    'Medium-chain triglycerides',
  ),
  pH: '4-8',
  use: '2-50%',
  traits: ['liquid', 'oil', 'palm'],
  serves: ['body', 'lips', 'topical', 'supplements'],
  benefits: ['feel', 'stability'],
  standards: ['cosmos', 'rspo', 'usp', 'kosher'],
});

export const sq = emollient({
  number: 111,
  name: 'Quimoleve SQ',
  inci: 'Squalane',
  cas: '111-01-3',
  dcb: 'esqualano',
  smiles: 'CC(C)CCCC(C)CCCC(C)CCCCC(C)CCCC(C)CCCC(C)C',
  slogan: t(
    'Da cana, parecido com a pele',
    'De la caña, afín a la piel',
    'From cane, close to skin',
  ),
  description: t(
    'A forma saturada de um lipídio do sebo humano, obtida por fermentação. Resiste à oxidação e dá maciez sem brilho.',
    'La forma saturada de un lípido del sebo humano, obtenida por fermentación. Resiste la oxidación y suaviza sin brillo.',
    'The saturated form of a lipid in human sebum, made by fermentation. It resists oxidation and softens without shine.',
  ),
  chemistry: t(
    'Hidrocarboneto ramificado C30',
    'Hidrocarburo ramificado C30',
    'Branched C30 hydrocarbon',
  ),
  pH: '3-10',
  use: '1-20%',
  traits: ['liquid', 'oil', 'fermentation'],
  serves: ['face', 'eyes', 'styling'],
  benefits: ['hydration', 'feel'],
  standards: ['cosmos', 'vegan'],
});

export const ipm = emollient({
  number: 112,
  name: 'Quimoleve IPM',
  inci: 'Isopropyl Myristate',
  cas: '110-27-0',
  dcb: 'miristato de isopropila',
  smiles: 'CCCCCCCCCCCCCC(=O)OC(C)C',
  slogan: t(
    'Solvente e emoliente em um só',
    'Solvente y emoliente a la vez',
    'Solvent and emollient in one',
  ),
  description: t(
    'De baixa viscosidade, dissolve ativos e maquiagem e ajuda a permeação em formas tópicas.',
    'De baja viscosidad, disuelve activos y maquillaje y favorece la permeación en formas tópicas.',
    'Low in viscosity, it dissolves actives and make-up and helps topical medicines permeate.',
  ),
  chemistry: t(
    'Éster isopropílico do ácido mirístico',
    'Éster isopropílico del ácido mirístico',
    'Isopropyl ester of myristic acid',
  ),
  pH: '4-8',
  use: '1-20%',
  traits: ['liquid', 'oil', 'mixed'],
  serves: ['topical', 'make-up', 'deodorants'],
  benefits: ['feel'],
  standards: ['usp', 'ph-eur', 'rspo'],
});

export const il = emollient({
  number: 113,
  name: 'Quimoleve IL',
  inci: 'Isoamyl Laurate',
  cas: '6309-51-9',
  smiles: 'CCCCCCCCCCCC(=O)OCCC(C)C',
  slogan: t('Deslizamento sem silicone', 'Deslizamiento sin silicona', 'Slip with no silicone'),
  description: t(
    'Dá brilho ao fio e dispersa pigmentos, com toque quase volátil. O álcool vem da destilação da cana.',
    'Da brillo al cabello y dispersa pigmentos, con un tacto casi volátil. El alcohol proviene de la destilación de la caña.',
    'It adds shine to hair and disperses pigments, and feels almost volatile. Its alcohol comes from distilling cane.',
  ),
  chemistry: t(
    'Éster isoamílico do ácido láurico',
    'Éster isoamílico del ácido láurico',
    'Isoamyl ester of lauric acid',
  ),
  pH: '4-8',
  use: '2-20%',
  traits: ['liquid', 'oil', 'plants'],
  serves: ['styling', 'conditioners', 'make-up'],
  benefits: ['feel', 'combing'],
  standards: ['cosmos', 'vegan'],
});

export const dc = emollient({
  number: 114,
  name: 'Quimoleve DC',
  inci: 'Dicaprylyl Carbonate',
  cas: '1680-31-5',
  smiles: 'CCCCCCCCOC(=O)OCCCCCCCC',
  slogan: t(
    'Toque aveludado em protetores',
    'Tacto aterciopelado en protectores',
    'A velvet finish for sunscreens',
  ),
  description: t(
    'Dissolve filtros cristalinos e dispersa óxido de zinco, enquanto reduz a sensação oleosa de ambos.',
    'Disuelve filtros cristalinos y dispersa el óxido de zinc, a la vez que reduce la sensación grasa de ambos.',
    'It dissolves crystalline filters and disperses zinc oxide, and takes the greasiness out of both.',
  ),
  chemistry: t(
    'Diéster do ácido carbônico com octanol',
    'Diéster del ácido carbónico con octanol',
    'Diester of carbonic acid and octanol',
  ),
  pH: '4-8',
  use: '2-20%',
  traits: ['liquid', 'oil', 'mixed'],
  serves: ['sun', 'face', 'deodorants'],
  benefits: ['feel', 'uv'],
  standards: ['vegan', 'rspo'],
});

export const c16 = emollient({
  number: 115,
  name: 'Quimoleve C16',
  inci: 'Cetyl Alcohol',
  cas: '36653-82-4',
  dcb: 'álcool cetílico',
  smiles: 'CCCCCCCCCCCCCCCCO',
  slogan: t(
    'Consistência para cremes e máscaras',
    'Consistencia para cremas y mascarillas',
    'Consistency for creams and masks',
  ),
  description: t(
    'Funde a 49 °C e, com um tensoativo, forma a rede em gel que dá corpo aos condicionadores.',
    'Se funde a 49 °C y, con un tensioactivo, forma la red de gel que da cuerpo a los acondicionadores.',
    'It melts at 49 °C and, with a surfactant, builds the gel network that gives conditioners their body.',
  ),
  chemistry: t('Álcool graxo linear C16', 'Alcohol graso lineal C16', 'Linear C16 fatty alcohol'),
  pH: '3-10',
  use: '1-6%',
  traits: ['flakes', 'oil', 'palm'],
  serves: ['conditioners', 'colour', 'body', 'topical'],
  benefits: ['texture', 'stability'],
  standards: ['cosmos', 'rspo', 'usp'],
});
