import { card, picture, slider, t } from '../writing';

export const history = slider('history', {
  variant: 'Company timeline',
  anchorId: 'nossa-história',
  anchorLabel: t('História', 'Historia', 'History'),
  title: t('Um lote de cada vez', 'Un lote a la vez', 'One batch at a time'),
  cards: [
    card('history-1990', {
      year: 1990,
      title: t('Um reator em Campinas', 'Un reactor en Campinas', 'One reactor in Campinas'),
      description: t(
        'Duas químicas alugam um galpão e produzem 400 kg de Glyceryl Stearate. O cliente daquele primeiro lote compra de nós até hoje.',
        'Dos químicas alquilan una bodega y producen 400 kg de Glyceryl Stearate. El cliente de aquel primer lote todavía nos compra.',
        'Two chemists rent a shed and make 400 kg of Glyceryl Stearate. The customer for that first lot still buys from us.',
      ),
      images: [picture('glassware-clay-7')],
    }),
    card('history-2000', {
      year: 2000,
      title: t(
        'Um laboratório para os clientes',
        'Un laboratorio para los clientes',
        'A laboratory for customers',
      ),
      description: t(
        'Abre o laboratório de aplicação, e cada amostra passa a viajar com uma fórmula de partida.',
        'Abre el laboratorio de aplicación, y cada muestra empieza a viajar con una fórmula de partida.',
        'The application laboratory opens, and every sample starts to travel with a starting formula.',
      ),
      images: [picture('droplets-lagoon-69')],
    }),
    card('history-2010', {
      year: 2010,
      title: t('Grau farmacêutico', 'Grado farmacéutico', 'Pharmaceutical grade'),
      description: t(
        'Uma planta separada, com ar e água próprios, começa a produzir excipientes para comprimidos.',
        'Una planta separada, con aire y agua propios, empieza a producir excipientes para tabletas.',
        'A separate plant, with its own air and water, begins to make excipients for tablets.',
      ),
      images: [picture('lattice-amber-70')],
    }),
    card('history-2020', {
      year: 2020,
      title: t(
        'Carbono que vem de plantas',
        'Carbono que viene de las plantas',
        'Carbon from plants',
      ),
      description: t(
        'O primeiro reator enzimático entra em operação, e 78% do carbono que vendemos já é renovável.',
        'Entra en operación el primer reactor enzimático, y el 78% del carbono que vendemos ya es renovable.',
        'The first enzyme reactor starts up, and 78% of the carbon that we sell is now renewable.',
      ),
      images: [picture('molecules-forest-8')],
    }),
  ],
});
