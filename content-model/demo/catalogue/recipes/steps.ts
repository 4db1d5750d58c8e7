// What many procedures share.
import { t } from '../../writing';
import type { Commodity } from '../recipe';

export const soda: Commodity = {
  label: t('Hidróxido de sódio a 10%', 'Hidróxido de sodio al 10%', 'Sodium hydroxide, 10%'),
  inci: 'Aqua (and) Sodium Hydroxide',
};

export const steps = {
  heat: t(
    'Aqueça as fases A e B, separadas, a 80 °C.',
    'Caliente las fases A y B, por separado, a 80 °C.',
    'Heat phases A and B apart to 80 °C.',
  ),
  emulsify: t(
    'Verta B sobre A, homogeneíze por cinco minutos e resfrie sob agitação lenta.',
    'Vierta B sobre A, homogeneice durante cinco minutos y enfríe con agitación lenta.',
    'Pour B into A, homogenise for five minutes and cool with slow stirring.',
  ),
  dissolve: t(
    'Dissolva os itens da fase B, um de cada vez.',
    'Disuelva los ingredientes de la fase B, uno a la vez.',
    'Dissolve the items of phase B, one at a time.',
  ),
  surfactants: t(
    'Junte a fase B na ordem, devagar para não espumar.',
    'Añada la fase B en orden, despacio para no hacer espuma.',
    'Add phase B in order, slowly so that it does not foam.',
  ),
  finish: t(
    'Abaixo de 40 °C, junte a fase C e confira o pH.',
    'Por debajo de 40 °C, añada la fase C y compruebe el pH.',
    'Below 40 °C, add phase C and check the pH.',
  ),
};
