import { t } from '../writing';
import { event, places } from './event';

export const pastEvents = [
  event('colloid-congress', {
    days: -21,
    scene: 'droplets-forest',
    eventCategory: 'Congress',
    eventLocale: places.saoPaulo,
    eventBoxes: 2,
    title: t(
      'Congresso de Coloides Aplicados',
      'Congreso de Coloides Aplicados',
      'Congress of Applied Colloids',
    ),
    description: t(
      'Levamos dois pôsteres sobre ésteres de poliglicerol e voltamos com uma parceria de pesquisa.',
      'Llevamos dos pósteres sobre ésteres de poliglicerol y volvimos con una alianza de investigación.',
      'We took two posters on polyglycerol esters, and came back with a research partner.',
    ),
  }),
  event('preservation-bench', {
    days: -66,
    scene: 'molecules-sage',
    eventCategory: 'Meeting',
    eventLocale: places.campinas,
    title: t(
      'Bancada aberta: conservação',
      'Laboratorio abierto: conservación',
      'Open bench: preservation',
    ),
    description: t(
      'Cada participante semeou a própria fórmula e leu as placas.',
      'Cada participante sembró su propia fórmula y leyó las placas.',
      'Each guest plated their own formula and read the results.',
    ),
  }),
  event('clean-fair', {
    days: -118,
    scene: 'glassware-amber',
    eventCategory: 'Fairs',
    eventLocale: places.mexico,
    title: t('Feira Casa Limpia', 'Feria Casa Limpia', 'Casa Limpia trade fair'),
    description: t(
      'Lavamos 900 pratos em água dura diante do público.',
      'Lavamos 900 platos en agua dura frente al público.',
      'We washed 900 plates in hard water, in public.',
    ),
  }),
  event('solid-forms', {
    days: -205,
    scene: 'lattice-amber',
    eventCategory: 'Congress',
    eventLocale: places.lima,
    title: t('Jornadas de Formas Sólidas', 'Jornadas de Formas Sólidas', 'Solid Dosage Days'),
    description: t(
      'Um minicurso sobre umidade e dureza de comprimidos.',
      'Un taller sobre humedad y dureza de tabletas.',
      'A short course on moisture and tablet hardness.',
    ),
  }),
  event('north-fair', {
    days: -310,
    scene: 'chromatogram-clay',
    eventCategory: 'Fairs',
    eventLocale: places.hamburg,
    title: t('Feira Nordform', 'Feria Nordform', 'Nordform trade fair'),
    description: t(
      'A estreia das nossas manteigas amazônicas na Europa.',
      'El estreno de nuestras mantecas amazónicas en Europa.',
      'The European debut of our Amazon butters.',
    ),
  }),
  event('cooperatives', {
    days: -395,
    scene: 'leaves-lagoon',
    eventCategory: 'Meeting',
    eventLocale: places.belem,
    eventBoxes: 2,
    title: t(
      'Encontro das cooperativas',
      'Encuentro de las cooperativas',
      'Meeting of the cooperatives',
    ),
    description: t(
      'Sessenta coletores e nossos compradores combinaram o preço e o calendário de três safras.',
      'Sesenta recolectores y nuestros compradores acordaron el precio y el calendario de tres cosechas.',
      'Sixty gatherers and our buyers agreed the price and the calendar of three harvests.',
    ),
  }),
  event('distributors', {
    days: -560,
    scene: 'contours-amber',
    eventCategory: 'Meeting',
    eventLocale: places.bogota,
    eventBoxes: 2,
    title: t('Escola de distribuidores', 'Escuela de distribuidores', 'Distributors’ school'),
    description: t(
      'Uma semana de jaleco para quem vende nossos ingredientes.',
      'Una semana de bata para quienes venden nuestros ingredientes.',
      'A week in lab coats for those who sell our ingredients.',
    ),
  }),
  event('sun-congress', {
    days: -760,
    scene: 'molecules-forest',
    eventCategory: 'Congress',
    eventLocale: places.saoPaulo,
    eventBoxes: 2,
    title: t('Simpósio de Fotoproteção', 'Simposio de Fotoprotección', 'Photoprotection Symposium'),
    description: t(
      'Mostramos como o emoliente muda o FPS de um mesmo filtro.',
      'Mostramos cómo el emoliente cambia el FPS de un mismo filtro.',
      'We showed how the emollient changes the SPF of one and the same filter.',
    ),
  }),
];
