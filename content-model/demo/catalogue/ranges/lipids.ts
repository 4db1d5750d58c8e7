import { t } from '../../writing';
import { range } from '../ingredient';

const lipid = range('lipid');

export const cupuacu = lipid({
  number: 116,
  name: 'Quimflora CP',
  inci: 'Theobroma Grandiflorum Seed Butter',
  cas: '394236-97-6',
  smiles: 'CCCCCCCCCCCCCCCCCC(=O)OCC(COC(=O)CCCCCCCCCCCCCCCCC)OC(=O)CCCCCCC/C=C\\CCCCCCCC',
  slogan: t(
    'Manteiga de cupuaçu, que funde na pele',
    'Manteca de copoazú, que se funde en la piel',
    'Cupuaçu butter, which melts on skin',
  ),
  description: t(
    'Prensada das sementes que sobram da polpa. Absorve bastante água, por isso também ajuda a estabilizar emulsões.',
    'Prensada de las semillas que quedan de la pulpa. Absorbe bastante agua, por lo que también ayuda a estabilizar emulsiones.',
    'Pressed from the seeds left over from the pulp. It takes up a good deal of water, so it also helps to steady emulsions.',
  ),
  chemistry: t(
    'Triglicerídeos dos ácidos oleico e esteárico',
    'Triglicéridos de los ácidos oleico y esteárico',
    'Triglycerides of oleic and stearic acids',
  ),
  use: '1-20%',
  traits: ['paste', 'oil', 'amazon'],
  serves: ['body', 'lips', 'conditioners'],
  benefits: ['hydration', 'texture'],
  standards: ['cosmos', 'vegan'],
});

export const babassu = lipid({
  number: 117,
  name: 'Quimflora BB',
  inci: 'Orbignya Oleifera Seed Oil',
  cas: '91078-92-1',
  smiles: 'CCCCCCCCCCCC(=O)OCC(COC(=O)CCCCCCCCCCC)OC(=O)CCCCCCCCCCCCC',
  slogan: t(
    'Óleo de babaçu, rico em láurico',
    'Aceite de babasú, rico en láurico',
    'Babassu oil, rich in lauric acid',
  ),
  description: t(
    'Sólido em dias frescos, líquido na mão. Faz sabonetes duros e espumosos e amacia o cabelo seco.',
    'Sólido en días frescos, líquido en la mano. Da jabones duros y espumosos y suaviza el cabello seco.',
    'Solid on a cool day and liquid in the hand. It makes hard, foaming soaps and softens dry hair.',
  ),
  chemistry: t(
    'Triglicerídeos dos ácidos láurico e mirístico',
    'Triglicéridos de los ácidos láurico y mirístico',
    'Triglycerides of lauric and myristic acids',
  ),
  use: '1-30%',
  traits: ['paste', 'oil', 'amazon'],
  serves: ['bath', 'body', 'conditioners', 'animals'],
  benefits: ['hydration', 'combing'],
  standards: ['cosmos', 'vegan'],
});

export const shea = lipid({
  number: 118,
  name: 'Quimflora KT',
  inci: 'Butyrospermum Parkii Butter',
  cas: '194043-92-0',
  smiles: 'CCCCCCCCCCCCCCCCCC(=O)OCC(COC(=O)CCCCCCC/C=C\\CCCCCCCC)OC(=O)CCCCCCC/C=C\\CCCCCCCC',
  slogan: t('Manteiga de karité refinada', 'Manteca de karité refinada', 'Refined shea butter'),
  description: t(
    'Desodorizada sem perder os insaponificáveis. Resfrie depressa para que não forme grânulos.',
    'Desodorizada sin perder los insaponificables. Enfríe rápido para que no forme gránulos.',
    'Deodorised with its unsaponifiables kept. Cool it quickly so that it does not turn grainy.',
  ),
  chemistry: t(
    'Triglicerídeos com ésteres triterpênicos',
    'Triglicéridos con ésteres triterpénicos',
    'Triglycerides with triterpene esters',
  ),
  use: '2-25%',
  traits: ['paste', 'oil', 'seeds'],
  serves: ['body', 'children', 'lips'],
  benefits: ['hydration', 'soothing'],
  standards: ['cosmos', 'vegan', 'halal'],
});

export const castor = lipid({
  number: 119,
  name: 'Quimflora RC',
  inci: 'Ricinus Communis Seed Oil',
  cas: '8001-79-4',
  dcb: 'óleo de rícino',
  smiles: 'CCCCCCC(O)C/C=C\\CCCCCCCC(=O)O',
  slogan: t('O brilho dos batons', 'El brillo de los labiales', 'The gloss in a lipstick'),
  description: t(
    'Viscoso e polar, molha pigmentos melhor que qualquer outro óleo vegetal e adere bem aos lábios.',
    'Viscoso y polar, humecta los pigmentos mejor que cualquier otro aceite vegetal y se adhiere bien a los labios.',
    'Thick and polar, it wets pigments better than any other plant oil and clings to the lips.',
  ),
  chemistry: t(
    'Triglicerídeos do ácido ricinoleico',
    'Triglicéridos del ácido ricinoleico',
    'Triglycerides of ricinoleic acid',
  ),
  use: '2-60%',
  traits: ['viscous', 'oil', 'seeds'],
  serves: ['lips', 'make-up', 'topical'],
  benefits: ['texture'],
  standards: ['cosmos', 'vegan', 'usp'],
});

export const carnauba = lipid({
  number: 120,
  name: 'Quimflora CW',
  inci: 'Copernicia Cerifera Cera',
  cas: '8015-86-9',
  dcb: 'cera de carnaúba',
  smiles: 'CCCCCCCCCCCCCCCCCCCCCCCCCC(=O)OCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC',
  slogan: t(
    'Cera de carnaúba para bastões firmes',
    'Cera de carnauba para barras firmes',
    'Carnauba wax for firm sticks',
  ),
  description: t(
    'Funde acima de 80 °C, o que mantém um batom inteiro dentro do carro no verão. Também dá polimento a comprimidos.',
    'Se funde por encima de 80 °C, lo que mantiene entero un labial dentro del auto en verano. También pule tabletas.',
    'It melts above 80 °C, which keeps a lipstick whole in a car in summer. It also polishes tablets.',
  ),
  chemistry: t(
    'Ésteres de ácidos e álcoois de cadeia longa',
    'Ésteres de ácidos y alcoholes de cadena larga',
    'Esters of long-chain acids and alcohols',
  ),
  use: '1-15%',
  traits: ['flakes', 'oil', 'amazon'],
  serves: ['lips', 'make-up', 'oral', 'surfaces'],
  benefits: ['texture', 'stability'],
  standards: ['cosmos', 'vegan', 'usp', 'kosher'],
});
