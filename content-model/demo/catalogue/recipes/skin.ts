import { t } from '../../writing';
import * as range from '../ranges';
import { recipe, water } from '../recipe';
import { steps } from './steps';

export const coldLotion = recipe({
  number: 201,
  name: t('Loção corporal a frio', 'Loción corporal en frío', 'Cold-process body lotion'),
  slogan: t(
    'Pronta em vinte minutos, sem ligar a caldeira',
    'Lista en veinte minutos, sin encender la caldera',
    'Ready in twenty minutes, with the boiler off',
  ),
  picture: 'droplets-sage-41',
  form: 'emulsion',
  pH: '5-6',
  serves: ['body'],
  benefits: ['cold', 'hydration', 'feel'],
  lines: [
    ['A', water, 80.5, 'solvent'],
    ['A', range.glycerin, 3, 'humectant'],
    ['A', range.xanthan, 0.5, 'thickener'],
    ['B', range.l10, 3, 'emulsifier'],
    ['B', range.cc, 8, 'emollient'],
    ['B', range.cct, 4, 'emollient'],
    ['C', range.pc, 1, 'preservative'],
  ],
  steps: [
    t(
      'Umedeça a goma na glicerina e junte à água, sob agitação.',
      'Humedezca la goma en la glicerina y añádala al agua, con agitación.',
      'Wet the gum in the glycerin and stir it into the water.',
    ),
    t(
      'Misture a fase B, verta sobre A e homogeneíze por três minutos.',
      'Mezcle la fase B, viértala sobre A y homogeneice durante tres minutos.',
      'Mix phase B, pour it into A and homogenise for three minutes.',
    ),
    steps.finish,
  ],
});

export const butterCream = recipe({
  number: 202,
  name: t('Creme de cupuaçu', 'Crema de copoazú', 'Cupuaçu body cream'),
  slogan: t(
    'Rico no pote, leve depois de um minuto',
    'Rica en el envase, ligera al cabo de un minuto',
    'Rich in the jar and light a minute later',
  ),
  picture: 'leaves-amber-42',
  form: 'emulsion',
  pH: '5-6',
  serves: ['body'],
  benefits: ['hydration', 'texture'],
  lines: [
    ['A', water, 75, 'solvent'],
    ['A', range.glycerin, 5, 'humectant'],
    ['B', range.cg, 5, 'emulsifier'],
    ['B', range.cupuacu, 8, 'emollient'],
    ['B', range.cct, 6, 'emollient'],
    ['B', range.vitaminE, 0.2, 'antioxidant'],
    ['C', range.bd, 0.8, 'preservative'],
  ],
  steps: [steps.heat, steps.emulsify, steps.finish],
});

export const serum = recipe({
  number: 203,
  name: t('Sérum de niacinamida 5%', 'Sérum de niacinamida al 5%', '5% niacinamide serum'),
  slogan: t(
    'Límpido, sem óleo e sem rubor',
    'Límpido, sin aceite y sin rubor',
    'Clear, oil-free and flush-free',
  ),
  picture: 'droplets-lagoon-43',
  form: 'gel',
  pH: '5-6',
  serves: ['face'],
  benefits: ['tone', 'hydration'],
  lines: [
    ['A', water, 86.3, 'solvent'],
    ['A', range.pd, 5, 'humectant'],
    ['A', range.ha, 0.3, 'humectant'],
    ['A', range.hec, 0.4, 'thickener'],
    ['B', range.b3, 5, 'active'],
    ['B', range.b5, 1, 'active'],
    ['C', range.hd, 2, 'preservative'],
  ],
  steps: [
    t(
      'Disperse os polímeros no propanodiol, junte à água e agite até ficar límpido.',
      'Disperse los polímeros en el propanodiol, añádalos al agua y agite hasta que quede límpido.',
      'Disperse the polymers in the propanediol, add the water and stir until clear.',
    ),
    steps.dissolve,
    steps.finish,
  ],
});

export const eyeGel = recipe({
  number: 204,
  name: t('Gel de cafeína para os olhos', 'Gel de cafeína para ojos', 'Caffeine eye gel'),
  slogan: t(
    'Fresco na aplicação, sem esfarelar sob a maquiagem',
    'Fresco al aplicar, no se desmorona bajo el maquillaje',
    'Cool to apply, and it does not pill under make-up',
  ),
  picture: 'molecules-clay-44',
  form: 'gel',
  pH: '5-6',
  serves: ['eyes'],
  benefits: ['soothing', 'hydration'],
  lines: [
    ['A', water, 90.5, 'solvent'],
    ['A', range.caffeine, 1.5, 'active'],
    ['A', range.allantoin, 0.2, 'active'],
    ['B', range.glycerin, 3, 'humectant'],
    ['B', range.xanthan, 0.8, 'thickener'],
    ['B', range.betaine, 2, 'humectant'],
    ['C', range.hd, 2, 'preservative'],
  ],
  steps: [
    t(
      'Aqueça a fase A a 50 °C até dissolver os cristais.',
      'Caliente la fase A a 50 °C hasta disolver los cristales.',
      'Warm phase A to 50 °C until the crystals dissolve.',
    ),
    t(
      'Junte a fase B, já misturada, e agite enquanto esfria.',
      'Añada la fase B, ya mezclada, y agite mientras se enfría.',
      'Add phase B, premixed, and stir as it cools.',
    ),
    steps.finish,
  ],
});

export const mineralSun = recipe({
  number: 205,
  name: t('Protetor solar mineral', 'Protector solar mineral', 'Mineral sunscreen'),
  slogan: t(
    'Só óxido de zinco, com pouco resíduo branco',
    'Solo óxido de zinc, con poco residuo blanco',
    'Zinc oxide alone, with little white cast',
  ),
  picture: 'contours-amber-45',
  form: 'emulsion',
  pH: '7-8',
  serves: ['sun', 'children'],
  benefits: ['uv', 'soothing'],
  lines: [
    ['A', water, 52.8, 'solvent'],
    ['A', range.pd, 4, 'humectant'],
    ['A', range.xanthan, 0.4, 'thickener'],
    ['A', range.sg, 0.8, 'emulsifier'],
    ['B', range.cg, 3, 'emulsifier'],
    ['B', range.dc, 12, 'emollient'],
    ['B', range.cct, 8, 'emollient'],
    ['B', range.zinc, 18, 'filter'],
    ['C', range.pc, 1, 'preservative'],
  ],
  steps: [
    steps.heat,
    t(
      'Moa o óxido de zinco na fase B até não restarem aglomerados.',
      'Muela el óxido de zinc en la fase B hasta que no queden aglomerados.',
      'Mill the zinc oxide into phase B until no clumps remain.',
    ),
    steps.emulsify,
    steps.finish,
  ],
});

export const lipBalm = recipe({
  number: 206,
  name: t('Bálsamo labial vegano', 'Bálsamo labial vegano', 'Vegan lip balm'),
  slogan: t(
    'Firme a 45 °C, sem cera de abelha',
    'Firme a 45 °C, sin cera de abeja',
    'Firm at 45 °C, with no beeswax',
  ),
  picture: 'leaves-clay-46',
  form: 'stick',
  serves: ['lips'],
  benefits: ['hydration'],
  lines: [
    ['A', range.castor, 42.5, 'emollient'],
    ['A', range.carnauba, 12, 'structure'],
    ['A', range.shea, 20, 'emollient'],
    ['A', range.cct, 25, 'emollient'],
    ['B', range.bisabolol, 0.3, 'active'],
    ['B', range.vitaminE, 0.2, 'antioxidant'],
  ],
  steps: [
    t('Funda a fase A a 85 °C.', 'Funda la fase A a 85 °C.', 'Melt phase A at 85 °C.'),
    t(
      'Junte a fase B, verta nos moldes e resfrie depressa.',
      'Añada la fase B, vierta en los moldes y enfríe rápido.',
      'Add phase B, pour into moulds and chill quickly.',
    ),
  ],
});

export const deodorant = recipe({
  number: 207,
  name: t(
    'Desodorante roll-on sem alumínio',
    'Desodorante roll-on sin aluminio',
    'Aluminium-free roll-on',
  ),
  slogan: t(
    'Controla o odor e não mancha a roupa',
    'Controla el olor y no mancha la ropa',
    'It controls odour and leaves no stains',
  ),
  picture: 'lattice-sage-47',
  form: 'emulsion',
  pH: '4-5',
  serves: ['deodorants'],
  benefits: ['microbial', 'feel'],
  lines: [
    ['A', water, 82, 'solvent'],
    ['A', range.pd, 6, 'humectant'],
    ['A', range.hec, 0.6, 'thickener'],
    ['B', range.l10, 2.5, 'emulsifier'],
    ['B', range.tec, 5, 'active'],
    ['B', range.cc, 3, 'emollient'],
    ['C', range.eg, 0.5, 'active'],
    ['C', range.sb, 0.4, 'preservative'],
  ],
  steps: [
    t(
      'Hidrate o polímero na fase A até ficar límpido.',
      'Hidrate el polímero en la fase A hasta que quede límpido.',
      'Hydrate the polymer in phase A until it is clear.',
    ),
    t(
      'Misture a fase B, verta sobre A e homogeneíze por três minutos.',
      'Mezcle la fase B, viértala sobre A y homogeneice durante tres minutos.',
      'Mix phase B, pour it into A and homogenise for three minutes.',
    ),
    steps.finish,
  ],
});
