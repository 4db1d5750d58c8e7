import { t } from '../../writing';
import { range } from '../ingredient';

const humectant = range('humectant');

export const glycerin = humectant({
  number: 141,
  name: 'Quimidra G',
  inci: 'Glycerin',
  cas: '56-81-5',
  dcb: 'glicerol',
  smiles: 'OCC(O)CO',
  slogan: t('O umectante de todo dia', 'El humectante de todos los días', 'The everyday humectant'),
  description: t(
    'Glicerina bidestilada, com 99,7% de pureza e cada lote testado para dietilenoglicol.',
    'Glicerina bidestilada, con un 99,7% de pureza y cada lote analizado para dietilenglicol.',
    'Twice distilled to 99.7%, with every lot tested for diethylene glycol.',
  ),
  chemistry: t('Triol de três carbonos', 'Triol de tres carbonos', 'Three-carbon triol'),
  pH: '3-10',
  use: '2-10%',
  traits: ['viscous', 'water', 'seeds'],
  serves: ['face', 'body', 'oral', 'animals'],
  benefits: ['hydration', 'cold'],
  standards: ['cosmos', 'usp', 'kosher', 'halal'],
});

export const pd = humectant({
  number: 142,
  name: 'Quimidra PD',
  inci: 'Propanediol',
  cas: '504-63-2',
  smiles: 'OCCCO',
  slogan: t('Hidrata sem grudar', 'Hidrata sin pegarse', 'Moisture with no tack'),
  description: t(
    'Glicol de fermentação que dissolve ativos difíceis e corta a pegajosidade da glicerina.',
    'Glicol de fermentación que disuelve activos difíciles y corta la pegajosidad de la glicerina.',
    'A fermented glycol that dissolves awkward actives and cuts the stickiness of glycerin.',
  ),
  chemistry: t('1,3-Propanodiol', '1,3-Propanodiol', 'Propane-1,3-diol'),
  pH: '3-10',
  use: '2-20%',
  traits: ['liquid', 'water', 'fermentation'],
  serves: ['face', 'deodorants', 'scalp'],
  benefits: ['hydration', 'feel'],
  standards: ['cosmos', 'vegan'],
});

export const ha = humectant({
  number: 143,
  name: 'Quimidra HA',
  inci: 'Sodium Hyaluronate',
  cas: '9067-32-7',
  dcb: 'hialuronato de sódio',
  smiles: 'CC(=O)NC1C(O)OC(CO)C(O)C1OC1OC(C(=O)[O-])C(O)C(O)C1O.[Na+]',
  slogan: t(
    'Um filme de água sobre a pele',
    'Una película de agua sobre la piel',
    'A film of water on the skin',
  ),
  description: t(
    'Ácido hialurônico de alto peso molecular, na forma de sal. Polvilhe sobre a água e dê-lhe duas horas.',
    'Ácido hialurónico de alto peso molecular, en forma de sal. Espolvoréelo sobre el agua y déjelo dos horas.',
    'Hyaluronic acid of high molecular weight, as its salt. Sprinkle it on water and give it two hours.',
  ),
  chemistry: t(
    'Glicosaminoglicano linear',
    'Glucosaminoglucano lineal',
    'Linear glycosaminoglycan',
  ),
  pH: '5-8',
  use: '0.05-0.5%',
  traits: ['powder', 'water', 'fermentation'],
  serves: ['face', 'eyes', 'topical'],
  benefits: ['hydration'],
  standards: ['cosmos', 'vegan', 'ph-eur'],
});

export const betaine = humectant({
  number: 144,
  name: 'Quimidra BT',
  inci: 'Betaine',
  cas: '107-43-7',
  dcb: 'betaína',
  smiles: 'C[N+](C)(C)CC(=O)[O-]',
  slogan: t(
    'Da beterraba, para peles sensíveis',
    'De la remolacha, para piel sensible',
    'From beet, for sensitive skin',
  ),
  description: t(
    'Osmólito natural que suaviza tensoativos e deixa um toque sedoso.',
    'Osmolito natural que suaviza los tensioactivos y deja un tacto sedoso.',
    'A natural osmolyte that softens surfactants and leaves a silky feel.',
  ),
  chemistry: t('Trimetilglicina', 'Trimetilglicina', 'Trimethylglycine'),
  pH: '4-8',
  use: '1-5%',
  traits: ['crystals', 'water', 'plants'],
  serves: ['cleansers', 'scalp', 'children'],
  benefits: ['hydration', 'soothing'],
  standards: ['cosmos', 'vegan'],
});

export const urea = humectant({
  number: 145,
  name: 'Quimidra U',
  inci: 'Urea',
  cas: '57-13-6',
  dcb: 'ureia',
  smiles: 'NC(N)=O',
  slogan: t('Para a pele muito seca', 'Para la piel muy seca', 'For very dry skin'),
  description: t(
    'Parte do fator natural de hidratação. Adicione a frio e tampone a fórmula, pois o pH tende a subir.',
    'Parte del factor natural de hidratación. Añádala en frío y tampone la fórmula, pues el pH tiende a subir.',
    'Part of the skin’s own moisturising factor. Add it cold and buffer the formula, as the pH tends to climb.',
  ),
  chemistry: t(
    'Diamida do ácido carbônico',
    'Diamida del ácido carbónico',
    'Diamide of carbonic acid',
  ),
  pH: '5-8',
  use: '2-10%',
  traits: ['crystals', 'water', 'synthetic'],
  serves: ['body', 'topical'],
  benefits: ['hydration'],
  standards: ['usp', 'ph-eur', 'vegan'],
});
