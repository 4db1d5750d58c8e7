// A page for each segment: its products, under a few words about it.
import type { ArtworkName } from '../../../src/features/artwork/artwork';
import { help, segment, type KeyOf } from '../catalogue';
import {
  backdrop,
  card,
  feature,
  page,
  passage,
  prose,
  t,
  textBlock,
  type DemoEntry,
  type Translated,
} from '../writing';

export const marketSlugs = {
  personal: t('mercados/cuidados-pessoais', 'mercados/cuidado-personal', 'markets/personal-care'),
  life: t('mercados/ciencias-da-vida', 'mercados/ciencias-de-la-vida', 'markets/life-sciences'),
  home: t('mercados/cuidados-com-a-casa', 'mercados/cuidado-del-hogar', 'markets/home-care'),
};

interface SegmentSpec {
  market: keyof typeof marketSlugs;
  slug: Translated;
  title: Translated;
  summary: Translated;
  picture: ArtworkName;
}

export interface Segment {
  page: DemoEntry<'page'>;
  card: DemoEntry<'card'>;
}

function segmentPage(
  key: KeyOf<typeof segment>,
  { market, slug, title, summary, picture }: SegmentSpec,
): Segment {
  const id = `segment-page-${key}`;
  const above = marketSlugs[market];
  const closing = passage(`${id}-text`, {
    title: t('Não é o seu segmento?', '¿No es su segmento?', 'Not your segment?'),
    richText: prose(
      t(
        'A página do mercado reúne os outros segmentos, as fórmulas de partida e o que o laboratório aprendeu com elas.',
        'La página del mercado reúne los otros segmentos, las fórmulas de partida y lo que el laboratorio aprendió de ellas.',
        'The market’s page gathers the other segments, the starting formulas and what the laboratory learnt from them.',
      ),
    ),
    buttonLabel: t('Voltar', 'Volver', 'Go back'),
    buttonLink: `/${above.values['pt-BR']}`,
  });
  const entry = page(id, {
    slug: slug.map((last, locale) => `${above.values[locale]}/${last}`),
    title,
    seoDescription: summary,
    blocks: [
      feature(`${id}-products`, {
        variant: 'filter area',
        title,
        subtitle: summary,
        productType: 'Product',
        filterSegment: segment(key),
      }),
      help,
      textBlock(`${id}-closing`, { variant: 'Text with go-back button', items: [closing] }),
    ],
  });
  const buttonLabel = t('Ver os produtos', 'Ver los productos', 'See the products');
  return {
    page: entry,
    card: card(`${id}-card`, {
      title,
      description: summary,
      images: [backdrop(picture)],
      buttonLabel,
      internalLink: entry,
    }),
  };
}

export const skin = segmentPage('skin-care', {
  market: 'personal',
  slug: t('pele', 'piel', 'skin'),
  picture: 'droplets-lagoon-15',
  title: t('Cuidados com a pele', 'Cuidado de la piel', 'Skin care'),
  summary: t(
    'Emulsionantes, emolientes, ativos e filtros, do sérum fluido à manteiga corporal.',
    'Emulsionantes, emolientes, activos y filtros, del sérum fluido a la manteca corporal.',
    'Emulsifiers, emollients, actives and filters, from a fluid serum to a body butter.',
  ),
});

export const hair = segmentPage('hair-care', {
  market: 'personal',
  slug: t('cabelo', 'cabello', 'hair'),
  picture: 'contours-amber-33',
  title: t('Cuidados com o cabelo', 'Cuidado del cabello', 'Hair care'),
  summary: t(
    'Tensoativos suaves e condicionantes, medidos em mechas lisas, cacheadas e descoloridas.',
    'Tensioactivos suaves y acondicionadores, medidos en mechones lisos, rizados y decolorados.',
    'Mild surfactants and conditioners, measured on straight, curly and bleached tresses.',
  ),
});

export const preservatives = segmentPage('preservatives', {
  market: 'personal',
  slug: t('conservantes', 'conservantes', 'preservatives'),
  picture: 'molecules-forest-9-tall',
  title: t(
    'Conservantes e antimicrobianos',
    'Conservantes y antimicrobianos',
    'Preservatives and antimicrobials',
  ),
  summary: t(
    'Sistemas para cada faixa de pH, com teste de desafio feito na sua fórmula.',
    'Sistemas para cada rango de pH, con prueba de desafío hecha en su fórmula.',
    'A system for each range of pH, with a challenge test run on your own formula.',
  ),
});

export const excipients = segmentPage('excipients', {
  market: 'life',
  slug: t('excipientes', 'excipientes', 'excipients'),
  picture: 'lattice-lagoon-2',
  title: t('Excipientes farmacêuticos', 'Excipientes farmacéuticos', 'Pharmaceutical excipients'),
  summary: t(
    'Diluentes, aglutinantes e veículos de grau farmacopeico, para formas orais e tópicas.',
    'Diluyentes, aglutinantes y vehículos de grado farmacopea, para formas orales y tópicas.',
    'Pharmacopoeia-grade fillers, binders and vehicles, for oral and topical forms.',
  ),
});

export const nutrients = segmentPage('nutrients', {
  market: 'life',
  slug: t('nutrientes', 'nutrientes', 'nutrients'),
  picture: 'contours-amber-33',
  title: t('Nutrientes e ativos', 'Nutrientes y activos', 'Nutrients and actives'),
  summary: t(
    'Vitaminas e aminoácidos que chegam ao fim da validade com o teor do rótulo.',
    'Vitaminas y aminoácidos que llegan al vencimiento con el contenido de la etiqueta.',
    'Vitamins and amino acids that still match the label at the end of their shelf life.',
  ),
});

export const pets = segmentPage('pet-care', {
  market: 'life',
  slug: t('animais', 'mascotas', 'pets'),
  picture: 'leaves-sage-20-tall',
  title: t('Cuidados com animais', 'Cuidado de mascotas', 'Pet care'),
  summary: t(
    'Limpeza em pH neutro, para uma pele mais fina que a nossa e uma pelagem que demora a enxaguar.',
    'Limpieza a pH neutro, para una piel más fina que la nuestra y un pelaje que tarda en enjuagarse.',
    'Cleansing at a neutral pH, for skin thinner than ours and a coat that is slow to rinse.',
  ),
});

export const laundry = segmentPage('laundry', {
  market: 'home',
  slug: t('lavanderia', 'lavanderia', 'laundry'),
  picture: 'droplets-lagoon-15',
  title: t('Lavanderia e limpeza', 'Lavandería y limpieza', 'Laundry and cleaning'),
  summary: t(
    'Tensoativos e quelantes para roupas, louças e superfícies, que funcionam em água fria.',
    'Tensioactivos y quelantes para ropa, vajilla y superficies, que funcionan en agua fría.',
    'Surfactants and chelators for clothes, dishes and surfaces, which work in cold water.',
  ),
});
