import { t } from '../../writing';
import { range } from '../ingredient';

const emulsifier = range('emulsifier');

export const l10 = emulsifier({
  number: 101,
  name: 'Quimulsa L10',
  inci: 'Polyglyceryl-10 Laurate',
  cas: '34406-66-1',
  smiles: 'CCCCCCCCCCCC(=O)OCC(O)COCC(O)COCC(O)CO',
  slogan: t(
    'Loções fluidas sem aquecimento',
    'Lociones fluidas sin calentar',
    'Fluid lotions with no heating',
  ),
  description: t(
    'Forma emulsões óleo em água à temperatura ambiente, com até 20% de fase oleosa. Peça a ajuda de uma goma para suspender as gotas.',
    'Forma emulsiones de aceite en agua a temperatura ambiente, con hasta un 20% de fase oleosa. Combínelo con una goma para suspender las gotas.',
    'Makes oil-in-water emulsions at room temperature, with up to 20% oil. Pair it with a gum to keep the droplets suspended.',
  ),
  chemistry: t(
    'Éster láurico de poliglicerol, não iônico',
    'Éster láurico de poliglicerol, no iónico',
    'Non-ionic lauric ester of polyglycerol',
  ),
  pH: '4-8',
  use: '2-5%',
  traits: ['viscous', 'disperses', 'palm'],
  serves: ['face', 'body', 'children'],
  benefits: ['cold', 'feel'],
  standards: ['cosmos', 'vegan', 'rspo'],
});

export const gs = emulsifier({
  number: 102,
  name: 'Quimulsa GS',
  inci: 'Glyceryl Stearate',
  cas: '31566-31-1',
  dcb: 'monoestearato de glicerila',
  smiles: 'CCCCCCCCCCCCCCCCCC(=O)OCC(O)CO',
  slogan: t(
    'O corpo clássico de um creme',
    'El cuerpo clásico de una crema',
    'The classic body of a cream',
  ),
  description: t(
    'Coemulsionante de baixo HLB que engrossa e opacifica. Funde perto de 60 °C e vai na fase oleosa.',
    'Coemulsionante de bajo HLB que espesa y opacifica. Se funde cerca de 60 °C y va en la fase oleosa.',
    'A low-HLB co-emulsifier that thickens and whitens. It melts near 60 °C and goes in the oil phase.',
  ),
  chemistry: t(
    'Monoéster de glicerol e ácido esteárico',
    'Monoéster de glicerol y ácido esteárico',
    'Monoester of glycerol and stearic acid',
  ),
  pH: '4-8',
  use: '1-5%',
  traits: ['flakes', 'oil', 'palm'],
  serves: ['body', 'face', 'topical'],
  benefits: ['texture', 'stability'],
  standards: ['cosmos', 'rspo', 'usp'],
});

export const gsc = emulsifier({
  number: 103,
  name: 'Quimulsa GSC',
  inci: 'Glyceryl Stearate Citrate',
  cas: '55840-13-6',
  smiles: 'CCCCCCCCCCCCCCCCCC(=O)OCC(O)COC(=O)CC(O)(CC(=O)O)C(=O)O',
  slogan: t(
    'Segura filtros solares e óleos polares',
    'Sostiene filtros solares y aceites polares',
    'Holds sun filters and polar oils',
  ),
  description: t(
    'Emulsionante aniônico sem óxido de etileno, eficaz em dose baixa. Mantém estáveis as fases oleosas carregadas dos protetores solares.',
    'Emulsionante aniónico sin óxido de etileno, eficaz en dosis baja. Mantiene estables las fases oleosas cargadas de los protectores solares.',
    'An anionic emulsifier made without ethylene oxide that works at a low dose. It keeps the heavy oil phases of sunscreens stable.',
  ),
  chemistry: t(
    'Éster cítrico do monoestearato de glicerila',
    'Éster cítrico del monoestearato de glicerilo',
    'Citric ester of glyceryl monostearate',
  ),
  pH: '4-8',
  use: '1.5-3%',
  traits: ['flakes', 'oil', 'palm'],
  serves: ['sun', 'body', 'face'],
  benefits: ['stability', 'feel'],
  standards: ['cosmos', 'vegan', 'rspo'],
});

export const so = emulsifier({
  number: 104,
  name: 'Quimulsa SO',
  inci: 'Sorbitan Oleate',
  cas: '1338-43-8',
  dcb: 'oleato de sorbitana',
  smiles: 'CCCCCCCC/C=C\\CCCCCCCC(=O)OCC(O)C1OCC(O)C1O',
  slogan: t(
    'Para quando a água vai por dentro',
    'Para cuando el agua va por dentro',
    'For when the water goes inside',
  ),
  description: t(
    'Com HLB 4,3, forma emulsões água em óleo e molha pigmentos. Misturado ao Quimulsa P80, cobre quase toda a escala de HLB.',
    'Con HLB 4,3, forma emulsiones de agua en aceite y humecta pigmentos. Mezclado con Quimulsa P80 cubre casi toda la escala de HLB.',
    'At HLB 4.3 it makes water-in-oil emulsions and wets pigments. Blended with Quimulsa P80 it covers most of the HLB scale.',
  ),
  chemistry: t('Éster oleico de sorbitana', 'Éster oleico de sorbitán', 'Oleic ester of sorbitan'),
  pH: '4-8',
  use: '0.5-5%',
  traits: ['viscous', 'oil', 'seeds'],
  serves: ['make-up', 'topical', 'body'],
  benefits: ['stability', 'cold'],
  standards: ['vegan', 'usp', 'kosher'],
});

export const p80 = emulsifier({
  number: 105,
  name: 'Quimulsa P80',
  inci: 'Polysorbate 80',
  cas: '9005-65-6',
  dcb: 'polissorbato 80',
  smiles: 'CCCCCCCC/C=C\\CCCCCCCC(=O)OCCOCC(OCCO)C1OCC(OCCO)C1OCCO',
  slogan: t(
    'Leva óleos e vitaminas para a água',
    'Lleva aceites y vitaminas al agua',
    'Carries oils and vitamins into water',
  ),
  description: t(
    'Solubilizante de HLB 15 para fragrâncias e ativos lipofílicos. O grau farmacêutico tem baixo índice de peróxidos.',
    'Solubilizante de HLB 15 para fragancias y activos lipófilos. El grado farmacéutico tiene un bajo índice de peróxidos.',
    'An HLB 15 solubiliser for fragrances and oil-loving actives. The pharmaceutical grade is low in peroxides.',
  ),
  chemistry: t(
    'Oleato de sorbitana etoxilado',
    'Oleato de sorbitán etoxilado',
    'Ethoxylated sorbitan oleate',
  ),
  pH: '4-8',
  use: '0.5-5%',
  traits: ['viscous', 'water', 'mixed'],
  serves: ['oral', 'topical', 'bath'],
  benefits: ['cold', 'stability'],
  standards: ['usp', 'ph-eur', 'halal'],
});

export const cg = emulsifier({
  number: 106,
  name: 'Quimulsa CG',
  inci: 'Cetearyl Alcohol (and) Cetearyl Glucoside',
  cas: '67762-27-0; 246159-33-1',
  smiles: 'CCCCCCCCCCCCCCCCOC1OC(CO)C(O)C(O)C1O',
  slogan: t('Cremes ricos, em lamelas', 'Cremas ricas, en láminas', 'Rich creams, built in layers'),
  description: t(
    'Base autoemulsionante que organiza a água em cristais líquidos. O creme sai firme do pote e libera a umidade aos poucos.',
    'Base autoemulsionante que ordena el agua en cristales líquidos. La crema sale firme del envase y libera la humedad poco a poco.',
    'A self-emulsifying base that holds water in liquid crystals. The cream stands firm in the jar and gives up its moisture slowly.',
  ),
  chemistry: t(
    'Álcoois graxos com seus glicosídeos',
    'Alcoholes grasos con sus glucósidos',
    'Fatty alcohols with their glucosides',
  ),
  pH: '3-10',
  use: '3-5%',
  traits: ['flakes', 'disperses', 'palm'],
  serves: ['face', 'body', 'eyes'],
  benefits: ['texture', 'hydration'],
  standards: ['cosmos', 'vegan', 'rspo'],
});

export const sg = emulsifier({
  number: 107,
  name: 'Quimulsa SG',
  inci: 'Sodium Stearoyl Glutamate',
  cas: '38517-23-6',
  smiles: 'CCCCCCCCCCCCCCCCCC(=O)NC(CCC(=O)O)C(=O)[O-].[Na+]',
  slogan: t('Meio por cento basta', 'Medio por ciento basta', 'Half a percent is enough'),
  description: t(
    'Derivado de aminoácido que tolera eletrólitos e deixa a emulsão leve. Disperse na fase aquosa quente.',
    'Derivado de aminoácido que tolera electrolitos y deja la emulsión ligera. Dispérselo en la fase acuosa caliente.',
    'An amino acid derivative that tolerates electrolytes and leaves an emulsion light. Disperse it in the hot water phase.',
  ),
  chemistry: t(
    'Sal sódico de acilglutamato',
    'Sal sódica de acilglutamato',
    'Sodium salt of an acyl glutamate',
  ),
  pH: '5-8',
  use: '0.2-1%',
  traits: ['powder', 'disperses', 'palm'],
  serves: ['face', 'sun', 'deodorants'],
  benefits: ['stability', 'feel'],
  standards: ['cosmos', 'vegan'],
});

export const le = emulsifier({
  number: 108,
  name: 'Quimulsa LE',
  inci: 'Lecithin',
  cas: '8002-43-5',
  dcb: 'lecitina',
  smiles: 'CCCCCCCCCCCCCCCC(=O)OCC(COP(=O)([O-])OCC[N+](C)(C)C)OC(=O)CCCCCCC/C=C\\C/C=C\\CCCCC',
  slogan: t('Fosfolipídios de girassol', 'Fosfolípidos de girasol', 'Phospholipids from sunflower'),
  description: t(
    'Emulsiona, dispersa e forma lipossomas. Vem de girassol, para fórmulas que evitam a soja.',
    'Emulsiona, dispersa y forma liposomas. Proviene del girasol, para fórmulas que evitan la soya.',
    'It emulsifies, disperses and forms liposomes. It comes from sunflower, for formulas that avoid soy.',
  ),
  chemistry: t(
    'Mistura natural de fosfolipídios',
    'Mezcla natural de fosfolípidos',
    'Natural mixture of phospholipids',
  ),
  pH: '5-8',
  use: '0.5-3%',
  traits: ['viscous', 'oil', 'seeds'],
  serves: ['supplements', 'face', 'topical'],
  benefits: ['stability', 'hydration'],
  standards: ['vegan', 'kosher', 'halal'],
});
