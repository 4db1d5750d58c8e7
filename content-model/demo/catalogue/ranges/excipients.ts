import { t } from '../../writing';
import { range } from '../ingredient';

const excipient = range('excipient');

export const mcc = excipient({
  number: 158,
  name: 'Quimocel 102',
  inci: 'Microcrystalline Cellulose',
  cas: '9004-34-6',
  dcb: 'celulose microcristalina',
  smiles: 'OCC1OC(OC2C(CO)OC(O)C(O)C2O)C(O)C(O)C1O',
  slogan: t(
    'Compressão direta, sem granular',
    'Compresión directa, sin granular',
    'Direct compression, no granulating',
  ),
  description: t(
    'Partículas de cerca de 100 µm que fluem bem e formam comprimidos duros com pouca força.',
    'Partículas de unos 100 µm que fluyen bien y forman tabletas duras con poca fuerza.',
    'Particles of about 100 µm that flow well and make hard tablets under little force.',
  ),
  chemistry: t(
    'Celulose parcialmente despolimerizada',
    'Celulosa parcialmente despolimerizada',
    'Partly depolymerised cellulose',
  ),
  use: '20-90%',
  traits: ['powder', 'none', 'wood'],
  serves: ['oral', 'supplements'],
  benefits: ['tableting'],
  standards: ['usp', 'ph-eur', 'halal', 'kosher'],
});

export const mannitol = excipient({
  number: 159,
  name: 'Quimofarm MN',
  inci: 'Mannitol',
  cas: '69-65-8',
  dcb: 'manitol',
  smiles: 'OC[C@@H](O)[C@@H](O)[C@H](O)[C@H](O)CO',
  slogan: t(
    'Frescor em comprimidos mastigáveis',
    'Frescura en tabletas masticables',
    'A cool taste in chewable tablets',
  ),
  description: t(
    'Doce, não higroscópico e inerte, protege ativos sensíveis à umidade.',
    'Dulce, no higroscópico e inerte, protege los activos sensibles a la humedad.',
    'Sweet, inert and not hygroscopic, it shelters actives that moisture would spoil.',
  ),
  chemistry: t('Poliol de seis carbonos', 'Poliol de seis carbonos', 'Six-carbon polyol'),
  use: '10-90%',
  traits: ['crystals', 'water', 'plants'],
  serves: ['oral', 'supplements'],
  benefits: ['tableting', 'stability'],
  standards: ['usp', 'ph-eur', 'vegan'],
});

export const ms = excipient({
  number: 160,
  name: 'Quimofarm MS',
  inci: 'Magnesium Stearate',
  cas: '557-04-0',
  dcb: 'estearato de magnésio',
  smiles: 'CCCCCCCCCCCCCCCCCC(=O)[O-].CCCCCCCCCCCCCCCCCC(=O)[O-].[Mg+2]',
  slogan: t(
    'O comprimido sai limpo da matriz',
    'La tableta sale limpia de la matriz',
    'The tablet leaves the die clean',
  ),
  description: t(
    'Lubrificante de origem vegetal. Misture por último e por pouco tempo, ou a dissolução atrasa.',
    'Lubricante de origen vegetal. Mézclelo al final y por poco tiempo, o la disolución se retrasa.',
    'A plant-derived lubricant. Blend it last and briefly, or dissolution slows.',
  ),
  chemistry: t(
    'Sal de magnésio de ácidos graxos',
    'Sal de magnesio de ácidos grasos',
    'Magnesium salt of fatty acids',
  ),
  use: '0.25-2%',
  traits: ['powder', 'none', 'palm'],
  serves: ['oral', 'supplements', 'make-up'],
  benefits: ['tableting'],
  standards: ['usp', 'ph-eur', 'rspo'],
});

export const pvp = excipient({
  number: 161,
  name: 'Quimofarm K30',
  inci: 'PVP',
  cas: '9003-39-8',
  dcb: 'povidona',
  smiles: 'CC(N1CCCC1=O)CC(N1CCCC1=O)CCN1CCCC1=O',
  slogan: t(
    'Liga grânulos, fixa penteados',
    'Une gránulos, fija peinados',
    'Binds granules, holds hairstyles',
  ),
  description: t(
    'Aglutinante para granulação úmida, que também forma um filme transparente em géis de cabelo.',
    'Aglutinante para granulación húmeda, que también forma una película transparente en geles para el cabello.',
    'A binder for wet granulation that also leaves a clear film in hair gels.',
  ),
  chemistry: t(
    'Polímero de vinilpirrolidona',
    'Polímero de vinilpirrolidona',
    'Polymer of vinylpyrrolidone',
  ),
  pH: '3-10',
  use: '2-5%',
  traits: ['powder', 'water', 'synthetic'],
  serves: ['oral', 'styling'],
  benefits: ['tableting', 'texture'],
  standards: ['usp', 'ph-eur'],
});

export const lactose = excipient({
  number: 162,
  name: 'Quimofarm LA',
  inci: 'Lactose',
  cas: '63-42-3',
  dcb: 'lactose',
  smiles: 'OC[C@H]1O[C@@H](O[C@H]2[C@H](O)[C@@H](O)C(O)O[C@@H]2CO)[C@H](O)[C@@H](O)[C@H]1O',
  slogan: t(
    'Diluente anidro e solúvel',
    'Diluyente anhidro y soluble',
    'A soluble, anhydrous filler',
  ),
  description: t(
    'Compacta por fratura e aceita recompressão. Evite com aminas primárias, com que escurece.',
    'Compacta por fractura y admite recompresión. Evítela con aminas primarias, con las que se oscurece.',
    'It compacts by fracture and can be pressed again. Avoid it with primary amines, which turn it brown.',
  ),
  chemistry: t(
    'Dissacarídeo de galactose e glicose',
    'Disacárido de galactosa y glucosa',
    'Disaccharide of galactose and glucose',
  ),
  use: '20-80%',
  traits: ['crystals', 'water', 'milk'],
  serves: ['oral'],
  benefits: ['tableting'],
  standards: ['usp', 'ph-eur', 'halal'],
});
