import { t } from '../../writing';
import * as range from '../ranges';
import { recipe, water } from '../recipe';
import { soda, steps } from './steps';

export const chewable = recipe({
  number: 212,
  name: t(
    'Comprimido mastigável de vitamina C',
    'Tableta masticable de vitamina C',
    'Chewable vitamin C tablet',
  ),
  slogan: t(
    '250 mg por compressão direta',
    '250 mg por compresión directa',
    '250 mg by direct compression',
  ),
  picture: 'lattice-amber-52',
  form: 'tablet',
  serves: ['supplements', 'oral'],
  benefits: ['tableting', 'nutrition'],
  lines: [
    ['A', range.mannitol, 54, 'filler'],
    ['A', range.vitaminC, 25, 'active'],
    ['A', range.mcc, 20, 'filler'],
    ['B', range.ms, 1, 'lubricant'],
  ],
  steps: [
    t(
      'Peneire a fase A e misture por quinze minutos.',
      'Tamice la fase A y mezcle durante quince minutos.',
      'Sieve phase A and blend it for fifteen minutes.',
    ),
    t(
      'Junte a fase B, misture por mais três e comprima a 1 g.',
      'Añada la fase B, mezcle tres más y comprima a 1 g.',
      'Add phase B, blend for three more and press at 1 g.',
    ),
  ],
});

export const petShampoo = recipe({
  number: 213,
  name: t('Xampu suave para cães', 'Champú suave para perros', 'Gentle dog shampoo'),
  slogan: t(
    'pH neutro, sem fragrância e fácil de enxaguar',
    'pH neutro, sin fragancia y fácil de enjuagar',
    'Neutral, unscented and quick to rinse',
  ),
  picture: 'leaves-lagoon-53',
  form: 'solution',
  pH: '6-7',
  serves: ['animals'],
  benefits: ['mildness', 'soothing'],
  lines: [
    ['A', water, 76.1, 'solvent'],
    ['A', range.allantoin, 0.2, 'active'],
    ['A', range.xanthan, 0.6, 'thickener'],
    ['B', range.dg, 12, 'surfactant'],
    ['B', range.cab, 10, 'surfactant'],
    ['C', range.pc, 0.9, 'preservative'],
    ['C', range.citric, 0.2, 'pH'],
  ],
  steps: [
    t(
      'Dissolva a alantoína a 50 °C e hidrate a goma.',
      'Disuelva la alantoína a 50 °C e hidrate la goma.',
      'Dissolve the allantoin at 50 °C and hydrate the gum.',
    ),
    steps.surfactants,
    steps.finish,
  ],
});

export const dishLiquid = recipe({
  number: 214,
  name: t('Lava-louças concentrado', 'Lavavajillas concentrado', 'Concentrated washing-up liquid'),
  slogan: t(
    'Uma gota por prato, em água fria',
    'Una gota por plato, en agua fría',
    'One drop a plate, in cold water',
  ),
  picture: 'glassware-sage-54',
  form: 'solution',
  pH: '5-6',
  serves: ['dishes'],
  benefits: ['degreasing'],
  lines: [
    ['A', water, 73.4, 'solvent'],
    ['A', range.glda, 0.5, 'chelator'],
    ['B', range.sls, 12, 'surfactant'],
    ['B', range.ao, 8, 'surfactant'],
    ['B', range.lg, 5, 'surfactant'],
    ['C', range.sb, 0.5, 'preservative'],
    ['C', range.citric, 0.6, 'pH'],
  ],
  steps: [
    t('Aqueça a fase A a 40 °C.', 'Caliente la fase A a 40 °C.', 'Warm phase A to 40 °C.'),
    steps.surfactants,
    steps.finish,
  ],
});

export const bathroomSpray = recipe({
  number: 215,
  name: t('Limpador de banheiro cítrico', 'Limpiador de baño cítrico', 'Citric bathroom spray'),
  slogan: t(
    'Tira o calcário sem cloro',
    'Quita la cal sin cloro',
    'It lifts limescale with no chlorine',
  ),
  picture: 'glassware-clay-55',
  form: 'solution',
  pH: '3-4',
  serves: ['surfaces'],
  benefits: ['degreasing', 'cold'],
  lines: [
    ['A', water, 86.7, 'solvent'],
    ['A', range.citric, 4, 'chelator'],
    ['B', range.dg, 3, 'surfactant'],
    ['C', soda, 6, 'pH'],
    ['C', range.sb, 0.3, 'preservative'],
  ],
  steps: [
    t(
      'Dissolva o ácido na água.',
      'Disuelva el ácido en el agua.',
      'Dissolve the acid in the water.',
    ),
    steps.surfactants,
    steps.finish,
  ],
});
