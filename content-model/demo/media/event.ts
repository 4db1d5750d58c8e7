import { t } from '../writing';
import { inDays, same } from './common';
import { item, type Item, type ItemSpec } from './item';
import { agenda } from './labels';

export const places = {
  campinas: t('Campinas, Brasil', 'Campinas, Brasil', 'Campinas, Brazil'),
  saoPaulo: t('São Paulo, Brasil', 'São Paulo, Brasil', 'São Paulo, Brazil'),
  belem: t('Belém, Brasil', 'Belém, Brasil', 'Belém, Brazil'),
  bogota: t('Bogotá, Colômbia', 'Bogotá, Colombia', 'Bogotá, Colombia'),
  lima: t('Lima, Peru', 'Lima, Perú', 'Lima, Peru'),
  mexico: t('Cidade do México', 'Ciudad de México', 'Mexico City'),
  hamburg: t('Hamburgo, Alemanha', 'Hamburgo, Alemania', 'Hamburg, Germany'),
};

/** Registration for one that is to come opens four months ahead, and closes three days before. */
export function event(key: string, spec: ItemSpec): Item {
  const registration = spec.days > 0 && {
    labels: [agenda],
    registration: inDays(spec.days - 120),
    finalRegistration: inDays(spec.days - 3),
    subscribeButtonLink: same(`https://eventos.quimora.example/${key}`),
  };
  return item('Event', key, {
    modality: t('Presencial', 'Presencial', 'In person'),
    ...registration,
    ...spec,
  });
}
