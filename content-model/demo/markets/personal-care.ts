import { ranges, recipes } from '../catalogue';
import { combing, coldLotion, highPh } from '../media/news-laboratory';
import {
  banner,
  card,
  cardBlock,
  page,
  passage,
  picture,
  prose,
  slide,
  t,
  textBlock,
  type DemoEntry,
  type Translated,
} from '../writing';
import { hair, marketSlugs, preservatives, skin } from './segments';

const title = t('Cuidados pessoais', 'Cuidado personal', 'Personal care');
const summary = t(
  'Textura, estabilidade e conservação para pele e cabelo, provadas em fórmulas completas.',
  'Textura, estabilidad y conservación para piel y cabello, probadas en fórmulas completas.',
  'Texture, stability and preservation for skin and hair, proven in finished formulas.',
);
const toFormula = t('Ver a fórmula', 'Ver la fórmula', 'See the formula');

const opening = banner('personal-care-banner', {
  variant: 'Slider with title, text and image',
  slides: [
    slide('personal-care-slide', {
      topHeading: t('Mercados', 'Mercados', 'Markets'),
      title,
      description: summary,
      image: picture('droplets-sage-41'),
      buttonLabel: t('Ver os segmentos', 'Ver los segmentos', 'See the segments'),
      buttonLink: '#segmentos',
    }),
    slide('personal-care-slide-cupuacu', {
      topHeading: t('Da Amazônia', 'De la Amazonía', 'From the Amazon'),
      title: t('Manteiga de cupuaçu', 'Manteca de copoazú', 'Cupuaçu butter'),
      description: ranges.cupuacu.description,
      image: picture('leaves-amber-42'),
      buttonLabel: toFormula,
      buttonLink: '/produtos/creme-de-cupuacu',
    }),
  ],
});

const segments = cardBlock('personal-care-segments', {
  variant: 'Product category card carousel',
  anchorId: 'segmentos',
  topHeading: t('Segmentos', 'Segmentos', 'Segments'),
  title: t(
    'Comece pelo que vai no frasco',
    'Empiece por lo que va en el frasco',
    'Start from what goes in the bottle',
  ),
  cards: [skin.card, hair.card, preservatives.card],
});

const method = textBlock('personal-care-method', {
  variant: 'Two columns with video',
  items: [
    passage('personal-care-method-text', {
      topHeading: t('Na bancada', 'En el laboratorio', 'At the bench'),
      title: t(
        'Uma loção em vinte minutos',
        'Una loción en veinte minutos',
        'A lotion in twenty minutes',
      ),
      richText: prose(
        t(
          'Sem aquecer nem esfriar, o tanque fica livre para o lote seguinte. O vídeo mostra a ordem de adição e o ponto em que a emulsão fecha.',
          'Sin calentar ni enfriar, el tanque queda libre para el siguiente lote. El video muestra el orden de adición y el punto en que cierra la emulsión.',
          'With nothing to heat or cool, the tank is free for the next batch. The film shows the order of addition and the moment when the emulsion closes.',
        ),
      ),
      videoUrl: 'https://youtu.be/QmraLotion1',
      images: [picture('glassware-lagoon-1')],
      buttonLabel: toFormula,
      buttonLink: '/produtos/locao-corporal-a-frio',
    }),
  ],
});

const formulas = cardBlock('personal-care-formulas', {
  variant: 'product carousel',
  topHeading: t('Formulações', 'Formulaciones', 'Formulations'),
  title: t('Pontos de partida', 'Puntos de partida', 'Starting points'),
  buttonLabel: t('Todas as formulações', 'Todas las formulaciones', 'All formulations'),
  buttonLink: '/formulacoes',
  cards: [
    recipes.serum,
    recipes.mineralSun,
    recipes.shampoo,
    recipes.lipBalm,
    recipes.hairMask,
    recipes.eyeGel,
  ].map(({ entry }) => entry),
});

const quotePictures = { stability: 'lattice-clay-49', papers: 'chromatogram-forest-51' } as const;

function quote(
  id: keyof typeof quotePictures,
  author: string,
  role: Translated,
  rating: number,
  description: Translated,
): DemoEntry<'card'> {
  return card(`quote-${id}`, {
    author,
    role,
    rating,
    description,
    images: [picture(quotePictures[id])],
  });
}

const voices = cardBlock('personal-care-voices', {
  variant: 'star-rating testimonial slider',
  title: t('O que dizem as bancadas', 'Lo que dicen los laboratorios', 'What other benches say'),
  cards: [
    quote(
      'stability',
      'Serra Clara Cosméticos',
      t('Equipe de desenvolvimento', 'Equipo de desarrollo', 'Development team'),
      5,
      t(
        'Mandamos um creme que separava na estufa. Voltou com a causa, a correção e doze semanas de dados.',
        'Enviamos una crema que se separaba en la estufa. Volvió con la causa, la corrección y doce semanas de datos.',
        'We sent a cream that split in the oven. It came back with the cause, the cure and twelve weeks of data.',
      ),
    ),
    quote(
      'papers',
      'Botánica del Páramo',
      t('Assuntos regulatórios', 'Asuntos regulatorios', 'Regulatory affairs'),
      4,
      t(
        'Os documentos chegam junto com a amostra. É o único fornecedor que não precisamos cobrar.',
        'Los documentos llegan junto con la muestra. Es el único proveedor al que no hay que insistirle.',
        'The documents arrive with the sample. It is the one supplier that we never have to chase.',
      ),
    ),
  ],
});

const reading = cardBlock('personal-care-reading', {
  variant: 'Article cards',
  title: t(
    'Do caderno de laboratório',
    'Del cuaderno de laboratorio',
    'From the laboratory notebook',
  ),
  cards: [coldLotion, combing, highPh].map(({ entry }) => entry),
});

export const personalCare = page('personal-care', {
  slug: marketSlugs.personal,
  title,
  seoDescription: summary,
  blocks: [opening, segments, method, formulas, voices, reading],
});
