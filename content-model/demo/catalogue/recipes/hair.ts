import { t } from '../../writing';
import * as range from '../ranges';
import { recipe, water } from '../recipe';
import { soda, steps } from './steps';

export const shampoo = recipe({
  number: 208,
  name: t('Xampu sem sulfatos', 'Champú sin sulfatos', 'Sulfate-free shampoo'),
  slogan: t(
    'Engrossa pelo pH, sem sal',
    'Espesa con el pH, sin sal',
    'Thickened by pH, with no salt',
  ),
  picture: 'droplets-forest-48',
  form: 'solution',
  pH: '4-5',
  serves: ['shampoos'],
  benefits: ['mildness', 'combing'],
  lines: [
    ['A', water, 60.3, 'solvent'],
    ['A', range.guar, 0.3, 'conditioner'],
    ['B', range.ls, 20, 'surfactant'],
    ['B', range.cab, 12, 'surfactant'],
    ['B', range.lg, 6, 'surfactant'],
    ['C', range.sb, 0.5, 'preservative'],
    ['C', range.citric, 0.9, 'pH'],
  ],
  steps: [
    t(
      'Disperse a guar na água e acidifique levemente para hidratar.',
      'Disperse el guar en el agua y acidifique un poco para hidratarlo.',
      'Disperse the guar in the water and acidify a little to hydrate it.',
    ),
    steps.surfactants,
    steps.finish,
  ],
});

export const shampooBar = recipe({
  number: 209,
  name: t('Xampu em barra de babaçu', 'Champú en barra de babasú', 'Babassu shampoo bar'),
  slogan: t(
    'Sessenta lavagens, nenhum frasco',
    'Sesenta lavados, ningún frasco',
    'Sixty washes and no bottle',
  ),
  picture: 'lattice-clay-49',
  form: 'stick',
  pH: '5-6',
  serves: ['shampoos'],
  benefits: ['mildness'],
  lines: [
    ['A', range.sci, 56.2, 'surfactant'],
    ['A', range.cab, 12, 'surfactant'],
    ['A', range.c16, 10, 'structure'],
    ['A', range.babassu, 8, 'emollient'],
    ['A', range.mcc, 12, 'filler'],
    ['B', range.b5, 1, 'active'],
    ['B', range.bd, 0.8, 'preservative'],
  ],
  steps: [
    t(
      'Aqueça a fase A a 70 °C e amasse até formar uma pasta lisa.',
      'Caliente la fase A a 70 °C y amase hasta formar una pasta lisa.',
      'Heat phase A to 70 °C and knead it to a smooth paste.',
    ),
    t(
      'Junte a fase B abaixo de 45 °C, prense e deixe secar por dois dias.',
      'Añada la fase B por debajo de 45 °C, prense y deje secar dos días.',
      'Add phase B below 45 °C, press, and dry for two days.',
    ),
  ],
});

export const hairMask = recipe({
  number: 210,
  name: t('Máscara capilar reparadora', 'Mascarilla capilar reparadora', 'Repairing hair mask'),
  slogan: t(
    'O pente passa na primeira tentativa',
    'El peine pasa al primer intento',
    'The comb goes through first time',
  ),
  picture: 'contours-lagoon-50',
  form: 'emulsion',
  pH: '4-5',
  serves: ['conditioners'],
  benefits: ['combing', 'hydration'],
  lines: [
    ['A', water, 83.7, 'solvent'],
    ['A', range.glycerin, 2, 'humectant'],
    ['B', range.btc, 2.5, 'conditioner'],
    ['B', range.c16, 6, 'structure'],
    ['B', range.il, 2, 'emollient'],
    ['B', range.cupuacu, 2, 'emollient'],
    ['C', range.b5, 1, 'active'],
    ['C', range.pc, 0.8, 'preservative'],
  ],
  steps: [steps.heat, steps.emulsify, steps.finish],
});

export const stylingGel = recipe({
  number: 211,
  name: t('Gel fixador cristalino', 'Gel fijador cristalino', 'Crystal-clear styling gel'),
  slogan: t(
    'Fixação firme que sai com água',
    'Fijación firme que sale con agua',
    'A firm hold that washes out',
  ),
  picture: 'chromatogram-forest-51',
  form: 'gel',
  pH: '6-7',
  serves: ['styling'],
  benefits: ['texture'],
  lines: [
    ['A', water, 89.7, 'solvent'],
    ['A', range.carbomer, 0.6, 'thickener'],
    ['B', range.pvp, 3, 'film'],
    ['B', range.pd, 3, 'humectant'],
    ['B', range.hd, 1.5, 'preservative'],
    ['C', soda, 2.2, 'pH'],
  ],
  steps: [
    t(
      'Polvilhe o carbômero sobre a água e espere que hidrate.',
      'Espolvoree el carbómero sobre el agua y espere a que se hidrate.',
      'Sprinkle the carbomer on the water and let it hydrate.',
    ),
    steps.dissolve,
    t(
      'Neutralize com a fase C, devagar para não prender ar.',
      'Neutralice con la fase C, despacio para no atrapar aire.',
      'Neutralise with phase C, slowly so as to trap no air.',
    ),
  ],
});
