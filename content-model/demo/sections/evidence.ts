import { figures } from '../marketing/cards';
import { scene } from '../media/common';
import { videos } from '../media/videos';
import { card, cardBlock, picture, t } from '../writing';

export const investment = cardBlock('research-investment', {
  variant: 'Research section with a chart',
  topHeading: t('Investimento', 'Inversión', 'Investment'),
  title: t(
    'Sete de cada cem voltam à bancada',
    'Siete de cada cien vuelven al laboratorio',
    'Seven in every hundred go back to the bench',
  ),
  description: t(
    'A fatia é fixada antes de o ano começar, e um trimestre ruim não a reduz.',
    'La proporción se fija antes de empezar el año, y un mal trimestre no la reduce.',
    'The share is fixed before the year begins, and a bad quarter does not cut it.',
  ),
  cards: figures('research-share', [
    [
      '7%',
      t(
        'da receita líquida investida em P&D',
        'de los ingresos netos invertidos en I+D',
        'of net revenue invested in R&D',
      ),
    ],
    ['5.5%', t('Em 2020', 'En 2020', 'In 2020')],
    ['4%', t('Em 2015', 'En 2015', 'In 2015')],
  ]),
});

export const oxidation = cardBlock('oxidation', {
  variant: 'Before and After image comparison',
  title: t('O que 0,2% consegue fazer', 'Lo que logra un 0,2%', 'What 0.2% can do'),
  description: t(
    'A mesma loção depois de noventa dias a 45 °C, antes e depois de ganhar um antioxidante. Arraste para comparar.',
    'La misma loción tras noventa días a 45 °C, antes y después de añadirle un antioxidante. Arrastre para comparar.',
    'The same lotion after ninety days at 45 °C, before and after it gained an antioxidant. Drag to compare.',
  ),
  cards: [
    card('oxidation-before', {
      title: t('Sem antioxidante', 'Sin antioxidante', 'With no antioxidant'),
      images: [picture('droplets-amber-11')],
    }),
    card('oxidation-after', {
      title: t('Com 0,2% de Tocopherol', 'Con 0,2% de Tocopherol', 'With 0.2% Tocopherol'),
      images: [picture('droplets-lagoon-11')],
    }),
  ],
});

export const launches = cardBlock('launches', {
  variant: 'Company landmarks by year',
  title: t('O que saiu da bancada', 'Lo que salió del laboratorio', 'What has left the bench'),
  cards: [
    card('launch-1997', {
      year: 1997,
      title: t(
        'Um emulsionante sem etoxilação',
        'Un emulsionante sin etoxilar',
        'An emulsifier with no ethoxylation',
      ),
      description: t(
        'O Quimulsa GSC nasce de um pedido para cremes infantis.',
        'Quimulsa GSC nace de un pedido para cremas infantiles.',
        'Quimulsa GSC begins as a request for baby creams.',
      ),
      images: [scene('glassware-clay')],
    }),
    card('launch-2011', {
      year: 2011,
      title: t(
        'Celulose para compressão direta',
        'Celulosa para compresión directa',
        'Cellulose for direct compression',
      ),
      description: t(
        'O Quimocel 102 poupa aos clientes a etapa de granulação.',
        'Quimocel 102 ahorra a los clientes la etapa de granulación.',
        'Quimocel 102 spares customers the granulation step.',
      ),
      images: [scene('lattice-sage')],
    }),
    card('launch-2020', {
      year: 2020,
      title: t(
        'O primeiro éster enzimático',
        'El primer éster enzimático',
        'The first enzymatic ester',
      ),
      description: t(
        'O Quimoleve CC passa a ser feito a 60 °C, sem catalisador metálico.',
        'Quimoleve CC pasa a fabricarse a 60 °C, sin catalizador metálico.',
        'Quimoleve CC is now made at 60 °C, with no metal catalyst.',
      ),
      images: [scene('molecules-lagoon')],
    }),
    card('launch-2023', {
      year: 2023,
      title: t('Emulsões sem aquecimento', 'Emulsiones sin calentar', 'Emulsions with no heating'),
      description: t(
        'O Quimulsa L10 chega ao catálogo, depois de 43 candidatos descartados.',
        'Quimulsa L10 llega al catálogo, tras 43 candidatos descartados.',
        'Quimulsa L10 reaches the catalogue, after 43 rejected candidates.',
      ),
      images: [scene('chromatogram-amber')],
    }),
  ],
});

export const instruments = cardBlock('instruments', {
  variant: 'vertical slider',
  title: t(
    'Como sabemos o que dizemos',
    'Cómo sabemos lo que decimos',
    'How we know what we claim',
  ),
  cards: [
    card('instrument-laser', {
      navTitle: t('Difração a laser', 'Difracción láser', 'Laser diffraction'),
      title: t('O tamanho de cada gota', 'El tamaño de cada gota', 'The size of every droplet'),
      description: t(
        'Gotas que crescem em duas semanas anunciam a separação de daqui a um ano.',
        'Las gotas que crecen en dos semanas anuncian la separación de dentro de un año.',
        'Droplets that grow in a fortnight foretell a split a year away.',
      ),
      images: [scene('droplets-sage')],
    }),
    card('instrument-rheometer', {
      navTitle: t('Reometria', 'Reometría', 'Rheometry'),
      title: t(
        'Firme no pote, leve na pele',
        'Firme en el tarro, ligera en la piel',
        'Firm in the jar, light on the skin',
      ),
      description: t(
        'Medimos do repouso ao espalhamento, e não em um ponto só.',
        'Medimos desde el reposo hasta la aplicación, y no en un solo punto.',
        'We measure from rest to rubbing in, and not at one point only.',
      ),
      images: [scene('contours-forest')],
    }),
    card('instrument-chromatograph', {
      navTitle: t('Cromatografia', 'Cromatografía', 'Chromatography'),
      title: t('O que mais há no tambor', 'Qué más hay en el tambor', 'What else is in the drum'),
      description: t(
        'Cada pico acima de 0,05% tem nome e limite na especificação.',
        'Cada pico por encima del 0,05% tiene nombre y límite en la especificación.',
        'Every peak above 0.05% has a name and a limit in the specification.',
      ),
      images: [scene('chromatogram-lagoon')],
    }),
    card('instrument-panel', {
      navTitle: t('Painel sensorial', 'Panel sensorial', 'Sensory panel'),
      title: t(
        'Doze pares de mãos treinadas',
        'Doce pares de manos entrenadas',
        'Twelve pairs of trained hands',
      ),
      description: t(
        'Às cegas, dão nota a deslizamento, pegajosidade e resíduo.',
        'A ciegas, califican el deslizamiento, la pegajosidad y el residuo.',
        'They score slip, tack and residue, blind.',
      ),
      images: [scene('leaves-amber')],
    }),
  ],
});

export const demonstrations = cardBlock('demonstrations', {
  variant: '3 video cards with modal',
  title: t('Veja na bancada', 'Véalo en el laboratorio', 'See it at the bench'),
  buttonLabel: t('Todos os vídeos', 'Todos los videos', 'All videos'),
  buttonLink: '/midia/videos',
  cards: videos.slice(1, 4).map(({ entry }) => entry),
});
