import { t } from '../../writing';
import { range } from '../ingredient';

const surfactant = range('surfactant');

export const dg = surfactant({
  number: 121,
  name: 'Quimosurf DG',
  inci: 'Decyl Glucoside',
  cas: '68515-73-1',
  smiles: 'CCCCCCCCCCOC1OC(CO)C(O)C(O)C1O',
  slogan: t(
    'Espuma suave, mesmo em água dura',
    'Espuma suave, incluso en agua dura',
    'Gentle foam, even in hard water',
  ),
  description: t(
    'Não iônico feito de açúcar e álcool graxo, facilmente biodegradável. Chega alcalino: acerte o pH no final.',
    'No iónico hecho de azúcar y alcohol graso, fácilmente biodegradable. Llega alcalino: ajuste el pH al final.',
    'A readily biodegradable non-ionic made of sugar and fatty alcohol. It arrives alkaline, so set the pH last.',
  ),
  chemistry: t(
    'Alquilpoliglicosídeo C8 a C10',
    'Alquilpoliglucósido C8 a C10',
    'C8 to C10 alkyl polyglucoside',
  ),
  pH: '4-12',
  use: '4-20%',
  traits: ['solution', 'water', 'palm'],
  serves: ['cleansers', 'children', 'shampoos', 'surfaces', 'animals'],
  benefits: ['mildness', 'cold'],
  standards: ['cosmos', 'vegan', 'rspo'],
});

export const lg = surfactant({
  number: 122,
  name: 'Quimosurf LG',
  inci: 'Lauryl Glucoside',
  cas: '110615-47-9',
  smiles: 'CCCCCCCCCCCCOC1OC(CO)C(O)C(O)C1O',
  slogan: t(
    'Limpa e engrossa ao mesmo tempo',
    'Limpia y espesa a la vez',
    'Cleans and thickens at once',
  ),
  description: t(
    'Aumenta a viscosidade de sistemas aniônicos e reduz sua irritação. Aqueça a 40 °C antes de dosar.',
    'Aumenta la viscosidad de los sistemas aniónicos y reduce su irritación. Caliéntelo a 40 °C antes de dosificar.',
    'It raises the viscosity of anionic systems and makes them kinder. Warm it to 40 °C before dosing.',
  ),
  chemistry: t(
    'Alquilpoliglicosídeo C12 a C16',
    'Alquilpoliglucósido C12 a C16',
    'C12 to C16 alkyl polyglucoside',
  ),
  pH: '4-12',
  use: '3-15%',
  traits: ['paste', 'water', 'palm'],
  serves: ['bath', 'shampoos', 'dishes', 'clothing'],
  benefits: ['degreasing', 'texture'],
  standards: ['cosmos', 'vegan', 'rspo'],
});

export const cab = surfactant({
  number: 123,
  name: 'Quimosurf CAB',
  inci: 'Cocamidopropyl Betaine',
  cas: '61789-40-0',
  smiles: 'CCCCCCCCCCCC(=O)NCCC[N+](C)(C)CC(=O)[O-]',
  slogan: t(
    'O parceiro de todo aniônico',
    'El compañero de todo aniónico',
    'Every anionic’s partner',
  ),
  description: t(
    'Anfótero que deixa a espuma mais densa e a fórmula mais suave. Fornecido a 30% de ativo.',
    'Anfótero que hace la espuma más densa y la fórmula más suave. Se entrega al 30% de activo.',
    'An amphoteric that makes foam denser and a formula milder. It is supplied at 30% active matter.',
  ),
  chemistry: t(
    'Betaína de amida graxa de coco',
    'Betaína de amida grasa de coco',
    'Betaine of a coconut fatty amide',
  ),
  pH: '4-10',
  use: '4-15%',
  traits: ['solution', 'water', 'mixed'],
  serves: ['shampoos', 'bath', 'dishes', 'animals'],
  benefits: ['mildness', 'cold'],
  standards: ['vegan', 'rspo'],
});

export const sci = surfactant({
  number: 124,
  name: 'Quimosurf SCI',
  inci: 'Sodium Cocoyl Isethionate',
  cas: '61789-32-0',
  smiles: 'CCCCCCCCCCCC(=O)OCCS(=O)(=O)[O-].[Na+]',
  slogan: t('A base do xampu em barra', 'La base del champú en barra', 'The base of a shampoo bar'),
  description: t(
    'Sólido de espuma cremosa, que não reage com o cálcio da água. Fora da faixa de pH, hidrolisa com o tempo.',
    'Sólido de espuma cremosa, que no reacciona con el calcio del agua. Fuera del rango de pH se hidroliza con el tiempo.',
    'A solid with a creamy lather that calcium does not spoil. Outside its pH range it slowly hydrolyses.',
  ),
  chemistry: t(
    'Éster de ácidos de coco com isetionato de sódio',
    'Éster de ácidos de coco con isetionato de sodio',
    'Ester of coconut acids and sodium isethionate',
  ),
  pH: '5-8',
  use: '3-60%',
  traits: ['powder', 'slight', 'mixed'],
  serves: ['shampoos', 'bath', 'cleansers'],
  benefits: ['mildness', 'texture'],
  standards: ['vegan', 'rspo'],
});

export const ls = surfactant({
  number: 125,
  name: 'Quimosurf LS',
  inci: 'Sodium Lauroyl Sarcosinate',
  cas: '137-16-6',
  smiles: 'CCCCCCCCCCCC(=O)N(C)CC(=O)[O-].[Na+]',
  slogan: t(
    'Espuma farta sem sulfatos',
    'Espuma abundante sin sulfatos',
    'Plenty of foam with no sulfates',
  ),
  description: t(
    'Aniônico de aminoácido que espuma na presença de sebo e convive com polímeros catiônicos.',
    'Aniónico de aminoácido que hace espuma en presencia de sebo y convive con polímeros catiónicos.',
    'An amino acid anionic that foams through sebum and gets on with cationic polymers.',
  ),
  chemistry: t(
    'Sal sódico de acilsarcosina',
    'Sal sódica de acilsarcosina',
    'Sodium salt of an acyl sarcosine',
  ),
  pH: '5-8',
  use: '3-20%',
  traits: ['solution', 'water', 'mixed'],
  serves: ['cleansers', 'shampoos', 'scalp'],
  benefits: ['mildness', 'cold'],
  standards: ['vegan', 'halal'],
});

export const ao = surfactant({
  number: 126,
  name: 'Quimosurf AO',
  inci: 'Lauramine Oxide',
  cas: '1643-20-5',
  smiles: 'CCCCCCCCCCCC[N+](C)(C)[O-]',
  slogan: t(
    'Corta a gordura da louça',
    'Corta la grasa de la vajilla',
    'Cuts through kitchen grease',
  ),
  description: t(
    'Mantém a espuma até o último prato e é estável com hipoclorito.',
    'Mantiene la espuma hasta el último plato y es estable con hipoclorito.',
    'It keeps the foam up to the last plate and is stable in hypochlorite.',
  ),
  chemistry: t(
    'Óxido de amina terciária C12',
    'Óxido de amina terciaria C12',
    'C12 tertiary amine oxide',
  ),
  pH: '4-12',
  use: '2-10%',
  traits: ['solution', 'water', 'mixed'],
  serves: ['dishes', 'surfaces', 'clothing'],
  benefits: ['degreasing', 'cold'],
  standards: ['rspo'],
});

export const sls = surfactant({
  number: 127,
  name: 'Quimosurf SLS',
  inci: 'Sodium Lauryl Sulfate',
  cas: '151-21-3',
  dcb: 'laurilsulfato de sódio',
  smiles: 'CCCCCCCCCCCCOS(=O)(=O)[O-].[Na+]',
  slogan: t(
    'Detergência de referência',
    'Detergencia de referencia',
    'The yardstick of detergency',
  ),
  description: t(
    'Em grânulos sem pó, para detergentes concentrados e como molhante de comprimidos.',
    'En gránulos sin polvo, para detergentes concentrados y como humectante de tabletas.',
    'Supplied as dust-free granules, for concentrated detergents and as a wetting agent in tablets.',
  ),
  chemistry: t(
    'Sulfato de álcool graxo C12',
    'Sulfato de alcohol graso C12',
    'Sulfate of a C12 fatty alcohol',
  ),
  pH: '5-10',
  use: '0.5-15%',
  traits: ['powder', 'water', 'palm'],
  serves: ['dishes', 'clothing', 'oral'],
  benefits: ['degreasing'],
  standards: ['usp', 'ph-eur', 'rspo'],
});
