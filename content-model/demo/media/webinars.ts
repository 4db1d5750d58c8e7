import { t } from '../writing';
import { same } from './common';
import { item } from './item';
import * as labels from './labels';

const helena = {
  authorName: 'Helena Prado',
  authorPosition: t('química de aplicação', 'química de aplicación', 'application chemist'),
};
const rafael = {
  authorName: 'Rafael Nakamura',
  authorPosition: t('farmacêutico industrial', 'farmacéutico industrial', 'industrial pharmacist'),
};
const livia = {
  authorName: 'Lívia Andrade',
  authorPosition: t('microbiologista', 'microbióloga', 'microbiologist'),
};
const camila = {
  authorName: 'Camila Restrepo',
  authorPosition: t('engenheira química', 'ingeniera química', 'chemical engineer'),
};

export const webinars = [
  item('Webinar', 'scale-up', {
    ...camila,
    days: -15,
    scene: 'glassware-lagoon',
    labels: [labels.research],
    videoLength: '52 min',
    webinarUrl: same('https://youtu.be/QmraWebin01'),
    title: t(
      'Do béquer ao tanque de duas toneladas',
      'Del vaso al tanque de dos toneladas',
      'From the beaker to the two-tonne vessel',
    ),
    description: t(
      'Velocidade periférica, tempo de resfriamento e o que mais muda com a escala.',
      'Velocidad periférica, tiempo de enfriamiento y todo lo que cambia con la escala.',
      'Tip speed, cooling time and whatever else changes with scale.',
    ),
    highlightedTitle: t('Tenha à mão', 'Tenga a mano', 'Have at hand'),
    highlightedDescription: t(
      'O diâmetro e a rotação do seu agitador. Fazemos a conta juntos.',
      'El diámetro y las revoluciones de su agitador. Hacemos la cuenta juntos.',
      'Your stirrer’s diameter and speed. We do the sums together.',
    ),
  }),
  item('Webinar', 'challenge-test', {
    ...livia,
    days: -52,
    scene: 'droplets-clay',
    labels: [labels.skin],
    videoLength: '47 min',
    webinarUrl: same('https://youtu.be/QmraWebin02'),
    title: t(
      'Como ler um teste de desafio',
      'Cómo leer una prueba de desafío',
      'How to read a challenge test',
    ),
    description: t(
      'Reduções logarítmicas, critérios A e B, e o que fazer quando o bolor resiste.',
      'Reducciones logarítmicas, criterios A y B, y qué hacer cuando el moho resiste.',
      'Log reductions, criteria A and B, and what to do when the mould holds on.',
    ),
  }),
  item('Webinar', 'compression', {
    ...rafael,
    days: -110,
    scene: 'lattice-forest',
    labels: [labels.pharma],
    videoLength: '58 min',
    webinarUrl: same('https://youtu.be/QmraWebin03'),
    externalLink: same('https://webinars.quimora.example/compressao-direta'),
    title: t(
      'Compressão direta com doses altas',
      'Compresión directa con dosis altas',
      'Direct compression at high doses',
    ),
    description: t(
      'Até onde vai a celulose quando o ativo ocupa 70% do comprimido.',
      'Hasta dónde llega la celulosa cuando el activo ocupa el 70% de la tableta.',
      'How far cellulose goes when the active fills 70% of the tablet.',
    ),
  }),
  item('Webinar', 'sulfate-free', {
    ...helena,
    days: -165,
    scene: 'molecules-clay',
    labels: [labels.hair],
    videoLength: '44 min',
    webinarUrl: same('https://youtu.be/QmraWebin04'),
    title: t(
      'Engrossar um xampu sem sulfato',
      'Espesar un champú sin sulfatos',
      'Thickening a sulfate-free shampoo',
    ),
    description: t(
      'Quando o sal não responde, restam o pH, a betaína e os polímeros.',
      'Cuando la sal no responde, quedan el pH, la betaína y los polímeros.',
      'When salt does nothing, there is still pH, betaine and polymers.',
    ),
  }),
  item('Webinar', 'mineral-filters', {
    ...helena,
    days: -240,
    scene: 'contours-forest',
    labels: [labels.skin],
    videoLength: '49 min',
    webinarUrl: same('https://youtu.be/QmraWebin05'),
    externalLink: same('https://webinars.quimora.example/filtros-minerais'),
    title: t(
      'Filtros minerais sem véu branco',
      'Filtros minerales sin velo blanco',
      'Mineral filters with no white cast',
    ),
    description: t(
      'Dispersão, escolha do óleo e pigmentos para seis tons de pele.',
      'Dispersión, elección del aceite y pigmentos para seis tonos de piel.',
      'Dispersion, choice of oil, and pigments for six skin tones.',
    ),
  }),
  item('Webinar', 'concentrates', {
    ...camila,
    days: -330,
    scene: 'chromatogram-amber',
    labels: [labels.homeCare],
    videoLength: '41 min',
    webinarUrl: same('https://youtu.be/QmraWebin06'),
    title: t(
      'Concentrados para diluir em casa',
      'Concentrados para diluir en casa',
      'Concentrates to dilute at home',
    ),
    description: t(
      'Como evitar a fase gel e conservar um produto feito com água de torneira.',
      'Cómo evitar la fase gel y conservar un producto hecho con agua del grifo.',
      'How to avoid the gel phase, and preserve a product made with tap water.',
    ),
  }),
  item('Webinar', 'suspensions', {
    ...rafael,
    days: -455,
    scene: 'droplets-sage',
    labels: [labels.pharma],
    videoLength: '55 min',
    webinarUrl: same('https://youtu.be/QmraWebin07'),
    title: t(
      'Suspensões que voltam ao agitar',
      'Suspensiones que vuelven al agitar',
      'Suspensions that shake back',
    ),
    description: t(
      'Floculação controlada para que a última dose seja igual à primeira.',
      'Floculación controlada para que la última dosis sea igual a la primera.',
      'Controlled flocculation, so that the last dose equals the first.',
    ),
  }),
];
