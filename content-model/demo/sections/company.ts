import { ranges } from '../catalogue';
import { figures, photos } from '../marketing/cards';
import { same, scene } from '../media/common';
import { card, cardBlock, t } from '../writing';

export const companyNumbers = cardBlock('company-numbers', {
  variant: 'Big numbers dark',
  title: t('A Quimora em números', 'Quimora en cifras', 'Quimora in figures'),
  cards: figures('company-number', [
    [
      '22',
      t('países atendidos', 'países atendidos', 'countries served'),
      t(
        'Direto de Campinas ou por distribuidores que treinamos.',
        'Desde Campinas o por distribuidores que formamos.',
        'From Campinas, or through distributors whom we train.',
      ),
    ],
    [
      '18000 t',
      t('fabricadas por ano', 'fabricadas al año', 'made each year'),
      t(
        'Em nove reatores, com uma amostra retida de cada lote.',
        'En nueve reactores, con una muestra retenida de cada lote.',
        'In nine reactors, with a sample kept of every lot.',
      ),
    ],
    [
      '98.6%',
      t('das entregas no prazo', 'de entregas a tiempo', 'of deliveries on time'),
      t(
        'Contadas pela data que prometemos primeiro.',
        'Contadas según la primera fecha prometida.',
        'Counted against the date that we first promised.',
      ),
    ],
    [
      '61',
      t('químicos e farmacêuticos', 'químicos y farmacéuticos', 'chemists and pharmacists'),
      t(
        'Um deles atende quando você liga.',
        'Uno de ellos contesta cuando usted llama.',
        'One of them answers when you call.',
      ),
    ],
  ]),
});

export const bestSellers = cardBlock('best-sellers', {
  variant: 'product carousel',
  topHeading: t('Catálogo', 'Catálogo', 'Catalogue'),
  title: t('Os mais pedidos como amostra', 'Los más pedidos como muestra', 'The most sampled'),
  buttonLabel: t('Ver todos os produtos', 'Ver todos los productos', 'See all products'),
  buttonLink: '/produtos',
  cards: [ranges.l10, ranges.pc, ranges.zinc, ranges.btc, ranges.ao, ranges.sa].map(
    ({ entry }) => entry,
  ),
});

export const plantTour = cardBlock('plant-tour', {
  variant: 'photo/video gallery',
  title: t('Uma volta pela fábrica', 'Un recorrido por la planta', 'A walk round the plant'),
  cards: [
    card('plant-tour-film', {
      title: t(
        'Um lote, do pedido ao caminhão',
        'Un lote, del pedido al camión',
        'One lot, from order to truck',
      ),
      videoUrl: same('https://youtu.be/QmraPlant01'),
      images: [scene('glassware-forest')],
      gallerySpaces: 8,
    }),
    ...photos('plant-tour', [
      [
        'lattice-clay',
        t('A planta de excipientes', 'La planta de excipientes', 'The excipient plant'),
        4,
      ],
      [
        'chromatogram-sage',
        t('O controle de qualidade', 'El control de calidad', 'Quality control'),
        3,
      ],
      [
        'molecules-amber',
        t('O laboratório de síntese', 'El laboratorio de síntesis', 'The synthesis laboratory'),
        4,
      ],
      [
        'leaves-lagoon',
        t(
          'A mata ao lado do armazém',
          'El bosque junto a la bodega',
          'The wood beside the warehouse',
        ),
        5,
      ],
    ]),
  ],
});
