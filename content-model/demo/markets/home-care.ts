import { help, ranges } from '../catalogue';
import {
  banner,
  card,
  cardBlock,
  page,
  passage,
  picture,
  prose,
  slide,
  slider,
  t,
  textBlock,
} from '../writing';
import { laundry, marketSlugs } from './segments';

const title = t('Cuidados com a casa', 'Cuidado del hogar', 'Home care');

const summary = t(
  'Tensoativos de açúcar e quelantes biodegradáveis, que limpam em água fria e dura.',
  'Tensioactivos de azúcar y quelantes biodegradables, que limpian en agua fría y dura.',
  'Sugar surfactants and biodegradable chelators that clean in cold, hard water.',
);

const toProducts = t('Ver os produtos', 'Ver los productos', 'See the products');
const toFormula = t('Ver a fórmula', 'Ver la fórmula', 'See the formula');

const opening = banner('home-care-banner', {
  variant: 'Banner with title text and image',
  slides: [
    slide('home-care-slide', {
      topHeading: t('Mercados', 'Mercados', 'Markets'),
      title,
      description: summary,
      image: picture('glassware-sage-54'),
      buttonLabel: toProducts,
      buttonLink: '/mercados/cuidados-com-a-casa/lavanderia',
    }),
  ],
});

const washing = t('Lavar', 'Lavar', 'Washing');

const rooms = slider('home-care-rooms', {
  variant: 'card slider with side navigation',
  title: t(
    'Cada sujeira pede a sua química',
    'Cada suciedad pide su química',
    'Each kind of dirt has its chemistry',
  ),
  cards: [
    card('room-clothes', {
      navTitle: washing,
      label: t('Roupas', 'Ropa', 'Clothes'),
      images: [picture('contours-lagoon-50')],
      buttonLabel: toProducts,
      internalLink: laundry.page,
      title: t('Sebo sai a 20 °C', 'El sebo sale a 20 °C', 'Sebum lifts at 20 °C'),
      description: t(
        'Glicosídeos emulsionam a gordura sem calor, e a goma de celulose impede que ela volte ao algodão.',
        'Los glucósidos emulsionan la grasa sin calor, y la goma de celulosa impide que vuelva al algodón.',
        'Glucosides emulsify grease with no heat, and cellulose gum keeps it from settling back on cotton.',
      ),
    }),
    card('room-dishes', {
      navTitle: washing,
      label: t('Louça', 'Vajilla', 'Dishes'),
      images: [picture('droplets-forest-48')],
      buttonLabel: toFormula,
      buttonLink: '/produtos/lava-loucas-concentrado',
      title: t(
        'Espuma até o último prato',
        'Espuma hasta el último plato',
        'Foam to the last plate',
      ),
      description: t(
        'Um óxido de amina junto ao aniônico mantém a espuma quando a água já está cheia de gordura.',
        'Un óxido de amina junto al aniónico mantiene la espuma cuando el agua ya está llena de grasa.',
        'An amine oxide beside the anionic holds the foam when the water is already full of fat.',
      ),
    }),
    card('room-bathroom', {
      navTitle: t('Limpar', 'Limpiar', 'Cleaning'),
      label: t('Banheiro', 'Baño', 'Bathroom'),
      images: [picture('lattice-clay-49')],
      buttonLabel: toFormula,
      buttonLink: '/produtos/limpador-de-banheiro-citrico',
      title: t('Calcário se dissolve', 'La cal se disuelve', 'Limescale dissolves'),
      description: t(
        'O ácido cítrico tamponado desfaz o carbonato e poupa os metais. Não use em mármore.',
        'El ácido cítrico tamponado deshace el carbonato y respeta los metales. No lo use en mármol.',
        'Buffered citric acid breaks down carbonate and spares metal fittings. Keep it off marble.',
      ),
    }),
  ],
});

const range = cardBlock('home-care-range', {
  variant: 'product carousel',
  title: t('Os ingredientes', 'Los ingredientes', 'The ingredients'),
  cards: [ranges.lg, ranges.ao, ranges.glda, ranges.citric, ranges.cmc, ranges.sls].map(
    ({ entry }) => entry,
  ),
});

const story = textBlock('home-care-story', {
  variant: 'Embedded video story section',
  items: [
    passage('home-care-story-text', {
      topHeading: t('Depois do ralo', 'Después del desagüe', 'Down the drain'),
      title: t(
        'Vinte e oito dias em um frasco',
        'Veintiocho días en un frasco',
        'Twenty-eight days in a flask',
      ),
      richText: prose(
        t(
          'É o tempo do ensaio de biodegradação. Acompanhe um glicosídeo enquanto as bactérias de uma estação de esgoto o transformam em água e gás carbônico.',
          'Es lo que dura el ensayo de biodegradación. Siga a un glucósido mientras las bacterias de una depuradora lo convierten en agua y dióxido de carbono.',
          'That is how long a biodegradation test runs. Follow a glucoside while bacteria from a sewage works turn it into water and carbon dioxide.',
        ),
      ),
      videoUrl: 'https://youtu.be/QmraDrain01',
      videoWidth: 1024,
      videoHeight: 576,
      images: [picture('leaves-lagoon-53')],
    }),
  ],
});

const evidence = textBlock('home-care-evidence', {
  variant: 'image slider with caption and side buttons',
  title: t('Como medimos a limpeza', 'Cómo medimos la limpieza', 'How we measure clean'),
  cards: [
    card('measure-foam', {
      images: [picture('glassware-clay-55')],
      title: t('Altura da espuma', 'Altura de la espuma', 'Foam height'),
      description: t(
        'Lida na proveta, em água de três durezas.',
        'Leída en la probeta, en agua de tres durezas.',
        'Read in a cylinder, in water of three hardnesses.',
      ),
    }),
    card('measure-residue', {
      images: [picture('chromatogram-forest-51')],
      title: t('Resíduo no enxágue', 'Residuo en el enjuague', 'Residue after rinsing'),
      description: t(
        'O que fica no tecido, por cromatografia.',
        'Lo que queda en la tela, por cromatografía.',
        'What stays in the cloth, by chromatography.',
      ),
    }),
  ],
});

export const homeCare = page('home-care', {
  slug: marketSlugs.home,
  title,
  seoDescription: summary,
  blocks: [opening, rooms, range, story, evidence, help],
});
