import { t } from '../writing';
import { same } from './common';
import { event, places } from './event';

export const eventsToCome = [
  event('open-bench', {
    days: 19,
    scene: 'glassware-lagoon',
    eventCategory: 'Meeting',
    eventLocale: places.campinas,
    title: t(
      'Bancada aberta: emulsões a frio',
      'Laboratorio abierto: emulsiones en frío',
      'Open bench: cold emulsions',
    ),
    description: t(
      'Um dia no laboratório de aplicação, para dezesseis formuladores. Cada um sai com três loções que fez.',
      'Un día en el laboratorio de aplicación, para dieciséis formuladores. Cada uno se lleva tres lociones hechas por sí mismo.',
      'A day in the application laboratory, for sixteen formulators. Each leaves with three lotions of their own making.',
    ),
    highlightedTitle: t('O que trazer', 'Qué traer', 'What to bring'),
    highlightedDescription: t(
      'Sapato fechado e uma fórmula que dá trabalho. Jaleco, óculos e almoço são por nossa conta.',
      'Zapatos cerrados y una fórmula que le dé problemas. La bata, las gafas y el almuerzo van por nuestra cuenta.',
      'Closed shoes and a formula that gives you trouble. We provide the coat, the goggles and lunch.',
    ),
  }),
  event('formula-fair', {
    days: 54,
    scene: 'droplets-amber',
    eventCategory: 'Fairs',
    eventLocale: places.saoPaulo,
    externalLink: same('https://formulasul.example'),
    title: t('Feira Fórmula Sul', 'Feria Fórmula Sul', 'Fórmula Sul trade fair'),
    description: t(
      'Doze texturas para provar no estande D14, e um microscópio para ver a sua emulsão.',
      'Doce texturas para probar en el estand D14, y un microscopio para ver su emulsión.',
      'Twelve textures to try at stand D14, and a microscope for looking at your own emulsion.',
    ),
  }),
  event('andean-congress', {
    days: 103,
    scene: 'contours-forest',
    eventCategory: 'Congress',
    eventLocale: places.bogota,
    modality: t('Presencial e on-line', 'Presencial y en línea', 'In person and online'),
    title: t(
      'Congresso Andino de Formulação',
      'Congreso Andino de Formulación',
      'Andean Formulation Congress',
    ),
    description: t(
      'Camila Restrepo apresenta dois anos de dados sobre estabilidade e altitude.',
      'Camila Restrepo presenta dos años de datos sobre estabilidad y altura.',
      'Camila Restrepo presents two years of data on stability and altitude.',
    ),
  }),
  event('excipient-day', {
    days: 220,
    scene: 'lattice-clay',
    eventCategory: 'Meeting',
    eventLocale: places.mexico,
    title: t('Dia do excipiente', 'Día del excipiente', 'Excipient day'),
    description: t(
      'Uma compressora instrumentada, cinco aglutinantes e as curvas de cada um, ao vivo.',
      'Una tableteadora instrumentada, cinco aglutinantes y las curvas de cada uno, en vivo.',
      'An instrumented press, five binders and the curves of each, live.',
    ),
  }),
];

export const recordedEvents = [
  event('enzyme-talk', {
    days: -45,
    scene: 'molecules-lagoon',
    eventCategory: 'Congress',
    eventLocale: places.saoPaulo,
    videoLength: '28 min',
    url: same('https://youtu.be/QmraEvent01'),
    title: t(
      'Palestra: uma enzima, duzentos lotes',
      'Charla: una enzima, doscientos lotes',
      'Talk: one enzyme, two hundred lots',
    ),
    description: t(
      'Como uma lipase imobilizada envelhece, e quando vale a pena trocá-la.',
      'Cómo envejece una lipasa inmovilizada, y cuándo conviene cambiarla.',
      'How an immobilised lipase ages, and when it pays to replace it.',
    ),
  }),
  event('fair-price', {
    days: -150,
    scene: 'leaves-amber',
    eventCategory: 'Meeting',
    eventLocale: places.belem,
    videoLength: '64 min',
    url: same('https://youtu.be/QmraEvent02'),
    title: t(
      'Debate: o preço justo de uma semente',
      'Debate: el precio justo de una semilla',
      'Panel: the fair price of a seed',
    ),
    description: t(
      'Três cooperativas e dois compradores abrem suas planilhas.',
      'Tres cooperativas y dos compradores abren sus cuentas.',
      'Three cooperatives and two buyers open their books.',
    ),
  }),
  event('rheology-class', {
    days: -290,
    scene: 'chromatogram-lagoon',
    eventCategory: 'Congress',
    eventLocale: places.lima,
    videoLength: '45 min',
    url: same('https://youtu.be/QmraEvent03'),
    title: t(
      'Aula: reologia sem equações',
      'Clase: reología sin ecuaciones',
      'Lecture: rheology without equations',
    ),
    description: t(
      'O que uma curva de fluxo diz sobre a válvula, o pote e a pele.',
      'Lo que una curva de flujo dice sobre la válvula, el tarro y la piel.',
      'What a flow curve says about the pump, the jar and the skin.',
    ),
  }),
  event('solid-bars', {
    days: -430,
    scene: 'lattice-sage',
    eventCategory: 'Fairs',
    eventLocale: places.hamburg,
    videoLength: '19 min',
    url: same('https://youtu.be/QmraEvent04'),
    title: t(
      'Demonstração: xampu em barra',
      'Demostración: champú en barra',
      'Demonstration: a shampoo bar',
    ),
    description: t(
      'Uma barra prensada a frio que não racha nem derrete na saboneteira.',
      'Una barra prensada en frío que no se agrieta ni se derrite en la jabonera.',
      'A cold-pressed bar that neither cracks nor melts in the dish.',
    ),
  }),
];
