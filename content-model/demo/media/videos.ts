import { t } from '../writing';
import { same } from './common';
import { item } from './item';
import * as labels from './labels';

export const videos = [
  item('Video', 'cold-emulsion', {
    days: -9,
    scene: 'droplets-forest',
    labels: [labels.skin],
    videoLength: '6:12',
    url: same('https://youtu.be/QmraVideo01'),
    title: t(
      'Uma loção a frio em seis minutos',
      'Una loción en frío en seis minutos',
      'A cold lotion in six minutes',
    ),
    description: t(
      'Da balança ao frasco, sem cortes e sem chapa de aquecimento.',
      'De la balanza al frasco, sin cortes y sin placa calefactora.',
      'From the balance to the jar, with no cuts and no hotplate.',
    ),
  }),
  item('Video', 'gum', {
    days: -41,
    scene: 'glassware-amber',
    labels: [labels.skin],
    videoLength: '3:48',
    url: same('https://www.youtube.com/watch?v=QmraVideo02'),
    title: t('Goma xantana sem grumos', 'Goma xantana sin grumos', 'Xanthan gum without lumps'),
    description: t(
      'Três formas de dispersar o pó, lado a lado. A da glicerina vence.',
      'Tres formas de dispersar el polvo, lado a lado. Gana la de la glicerina.',
      'Three ways to disperse the powder, side by side. The one with glycerin wins.',
    ),
  }),
  item('Video', 'salt-curve', {
    days: -83,
    scene: 'chromatogram-sage',
    labels: [labels.hair],
    videoLength: '5:05',
    url: same('https://youtu.be/QmraVideo03'),
    title: t(
      'A curva de sal de um xampu',
      'La curva de sal de un champú',
      'The salt curve of a shampoo',
    ),
    description: t(
      'A viscosidade sobe, sobe e despenca. Veja onde parar.',
      'La viscosidad sube, sube y se desploma. Vea dónde parar.',
      'Viscosity climbs, climbs and collapses. See where to stop.',
    ),
  }),
  item('Video', 'powder-flow', {
    days: -140,
    scene: 'lattice-clay',
    labels: [labels.pharma],
    videoLength: '7:30',
    url: same('https://youtu.be/QmraVideo04'),
    title: t('Este pó vai escoar?', '¿Fluirá este polvo?', 'Will this powder flow?'),
    description: t(
      'Ângulo de repouso e índice de Carr, com um funil e uma proveta.',
      'Ángulo de reposo e índice de Carr, con un embudo y una probeta.',
      'Angle of repose and Carr index, with a funnel and a cylinder.',
    ),
  }),
  item('Video', 'seed', {
    days: -230,
    scene: 'leaves-lagoon',
    labels: [labels.sustainability],
    videoLength: '9:14',
    url: same('https://youtu.be/QmraVideo05'),
    title: t('Da semente à manteiga', 'De la semilla a la manteca', 'From seed to butter'),
    description: t(
      'Um dia de secagem e prensagem com uma cooperativa do Pará.',
      'Un día de secado y prensado con una cooperativa de Pará.',
      'A day of drying and pressing with a cooperative in Pará.',
    ),
  }),
  item('Video', 'cloud-point', {
    days: -350,
    scene: 'molecules-amber',
    labels: [labels.homeCare],
    videoLength: '4:21',
    url: same('https://youtu.be/QmraVideo06'),
    title: t(
      'Por que o limpador ficou turvo',
      'Por qué se enturbió el limpiador',
      'Why the cleaner turned cloudy',
    ),
    description: t(
      'Como medir o ponto de névoa, e como elevá-lo com um hidrótropo.',
      'Cómo medir el punto de enturbiamiento, y cómo subirlo con un hidrótropo.',
      'How to measure the cloud point, and how to raise it with a hydrotrope.',
    ),
  }),
  item('Video', 'centrifuge', {
    days: -480,
    scene: 'contours-sage',
    labels: [labels.research],
    videoLength: '4:57',
    url: same('https://youtu.be/QmraVideo07'),
    title: t(
      'O que a centrífuga não conta',
      'Lo que la centrífuga no cuenta',
      'What the centrifuge leaves out',
    ),
    description: t(
      'Trinta minutos de giro preveem a cremeação, mas não o crescimento das gotas.',
      'Treinta minutos de giro predicen el cremado, pero no el crecimiento de las gotas.',
      'A half-hour spin predicts creaming, but not the growth of droplets.',
    ),
  }),
];

export const podcasts = [
  item('Podcast', 'first-lot', {
    days: -6,
    scene: 'glassware-clay',
    labels: [labels.company],
    videoLength: '38 min',
    url: same('https://open.spotify.com/intl-pt/episode/4QuimoraFaseOleosa0004'),
    title: t(
      'O primeiro lote quase deu errado',
      'El primer lote casi sale mal',
      'The first lot nearly failed',
    ),
    description: t(
      'As fundadoras contam a noite em que 400 kg de estearato endureceram na tubulação.',
      'Las fundadoras cuentan la noche en que 400 kg de estearato se endurecieron en la tubería.',
      'The founders recall the night when 400 kg of stearate set solid in the pipes.',
    ),
  }),
  item('Podcast', 'natural', {
    days: -37,
    scene: 'leaves-forest',
    labels: [labels.sustainability],
    videoLength: '31 min',
    url: same('https://open.spotify.com/episode/4QuimoraFaseOleosa0003'),
    title: t('O que “natural” quer dizer', 'Qué quiere decir “natural”', 'What “natural” means'),
    description: t(
      'O que o índice da ISO 16128 mede, e o que o rótulo dá a entender.',
      'Lo que mide el índice de la ISO 16128, y lo que la etiqueta da a entender.',
      'What the index of ISO 16128 measures, and what a label lets you believe.',
    ),
  }),
  item('Podcast', 'touch', {
    days: -68,
    scene: 'droplets-amber',
    labels: [labels.skin],
    videoLength: '27 min',
    url: same('https://open.spotify.com/episode/4QuimoraFaseOleosa0002'),
    title: t(
      'Um vocabulário para o toque',
      'Un vocabulario para el tacto',
      'A vocabulary for touch',
    ),
    description: t(
      'Como doze avaliadores aprendem a dar a mesma nota a “pegajoso”.',
      'Cómo doce evaluadores aprenden a dar la misma nota a “pegajoso”.',
      'How twelve panellists learn to give “tacky” the same score.',
    ),
  }),
  item('Podcast', 'audit', {
    days: -99,
    scene: 'lattice-sage',
    labels: [labels.pharma],
    videoLength: '34 min',
    url: same('4QuimoraFaseOleosa0001'),
    title: t(
      'Do outro lado da auditoria',
      'Del otro lado de la auditoría',
      'On the other side of the audit',
    ),
    description: t(
      'Nossa gerente de qualidade diz o que olharia primeiro na fábrica de um fornecedor.',
      'Nuestra gerente de calidad dice qué miraría primero en la planta de un proveedor.',
      'Our quality manager says what she would look at first in a supplier’s plant.',
    ),
  }),
];
