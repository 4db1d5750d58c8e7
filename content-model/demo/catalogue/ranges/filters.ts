import { t } from '../../writing';
import { range } from '../ingredient';

const filter = range('filter');

export const avobenzone = filter({
  number: 155,
  name: 'Quimosol AV',
  inci: 'Butyl Methoxydibenzoylmethane',
  cas: '70356-09-1',
  dcb: 'avobenzona',
  smiles: 'COc1ccc(cc1)C(=O)CC(=O)c1ccc(cc1)C(C)(C)C',
  slogan: t('Cobertura UVA longa', 'Cobertura UVA larga', 'Long-wave UVA cover'),
  description: t(
    'Absorve com pico em 357 nm. Precisa de um fotoestabilizador e de distância de íons de ferro.',
    'Absorbe con un pico en 357 nm. Necesita un fotoestabilizador y estar lejos de iones de hierro.',
    'Its absorption peaks at 357 nm. It needs a photostabiliser, and must be kept from iron ions.',
  ),
  chemistry: t(
    'Derivado de dibenzoilmetano',
    'Derivado de dibenzoilmetano',
    'Dibenzoylmethane derivative',
  ),
  pH: '5-8',
  use: '1-5%',
  traits: ['powder', 'oil', 'synthetic'],
  serves: ['sun', 'make-up'],
  benefits: ['uv'],
  standards: ['usp', 'vegan'],
});

export const zinc = filter({
  number: 156,
  name: 'Quimosol ZN',
  inci: 'Zinc Oxide',
  cas: '1314-13-2',
  dcb: 'óxido de zinco',
  smiles: '[Zn+2].[O-2]',
  slogan: t(
    'Filtro mineral de amplo espectro',
    'Filtro mineral de amplio espectro',
    'A broad-spectrum mineral filter',
  ),
  description: t(
    'Partículas não nanométricas que cobrem UVB e UVA. Disperse no óleo e evite carbômeros.',
    'Partículas no nanométricas que cubren UVB y UVA. Dispérselo en el aceite y evite los carbómeros.',
    'Non-nano particles that cover UVB and UVA. Disperse it in the oil and avoid carbomers.',
  ),
  chemistry: t('Óxido inorgânico', 'Óxido inorgánico', 'Inorganic oxide'),
  pH: '7-9',
  use: '2-25%',
  traits: ['powder', 'none', 'mineral'],
  serves: ['sun', 'children', 'topical'],
  benefits: ['uv', 'soothing'],
  standards: ['cosmos', 'usp', 'vegan'],
});

export const ehs = filter({
  number: 157,
  name: 'Quimosol EHS',
  inci: 'Ethylhexyl Salicylate',
  cas: '118-60-5',
  dcb: 'octissalato',
  smiles: 'CCCCC(CC)COC(=O)c1ccccc1O',
  slogan: t(
    'O filtro que dissolve os outros',
    'El filtro que disuelve a los demás',
    'The filter that dissolves the others',
  ),
  description: t(
    'Absorve UVB e mantém em solução os filtros cristalinos, como o Quimosol AV.',
    'Absorbe UVB y mantiene en solución los filtros cristalinos, como Quimosol AV.',
    'It absorbs UVB and keeps crystalline filters such as Quimosol AV in solution.',
  ),
  chemistry: t(
    'Éster do ácido salicílico',
    'Éster del ácido salicílico',
    'Ester of salicylic acid',
  ),
  pH: '5-8',
  use: '1-5%',
  traits: ['liquid', 'oil', 'synthetic'],
  serves: ['sun', 'styling'],
  benefits: ['uv', 'feel'],
  standards: ['usp', 'vegan'],
});
