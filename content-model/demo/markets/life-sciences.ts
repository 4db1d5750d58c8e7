import { customerPapers, help } from '../catalogue';
import {
  backdrop,
  banner,
  card,
  page,
  passage,
  picture,
  prose,
  slide,
  t,
  textBlock,
} from '../writing';
import { excipients, marketSlugs, nutrients, pets } from './segments';

const title = t('Ciências da vida', 'Ciencias de la vida', 'Life sciences');
const summary = t(
  'Excipientes e nutrientes de grau farmacopeico, com cada lote rastreado e cada mudança avisada.',
  'Excipientes y nutrientes de grado farmacopea, con cada lote rastreado y cada cambio avisado.',
  'Pharmacopoeia-grade excipients and nutrients, with every lot traced and every change announced.',
);

const opening = banner('life-sciences-banner', {
  variant: 'Thin banner',
  slides: [
    slide('life-sciences-slide', {
      topHeading: t('Mercados', 'Mercados', 'Markets'),
      title,
      description: summary,
      image: backdrop('chromatogram-lagoon-2'),
    }),
  ],
});

const promise = textBlock('life-sciences-promise', {
  variant: 'Text with anchor button',
  items: [
    passage('life-sciences-promise-text', {
      title: t(
        'Um excipiente não deve ser notícia',
        'Un excipiente no debe ser noticia',
        'An excipient should never be news',
      ),
      richText: prose(
        t(
          'O comprimido aprovado há dez anos precisa sair igual amanhã. Por isso avisamos com doze meses de antecedência qualquer mudança de matéria-prima, processo ou local.',
          'La tableta aprobada hace diez años debe salir igual mañana. Por eso avisamos con doce meses de antelación cualquier cambio de materia prima, proceso o lugar.',
          'A tablet approved ten years ago must come out the same tomorrow. So we give twelve months’ notice of any change of raw material, process or site.',
        ),
      ),
      buttonLabel: t('Ver o que testamos', 'Ver lo que analizamos', 'See what we test'),
      buttonLink: '#ensaios',
    }),
  ],
});

const segments = textBlock('life-sciences-segments', {
  variant: 'Cards Slider',
  title: t('Três segmentos', 'Tres segmentos', 'Three segments'),
  cards: [excipients.card, nutrients.card, pets.card],
});

const checks = [
  [
    t('Identidade', 'Identidad', 'Identity'),
    t(
      'Infravermelho em cada embalagem.',
      'Infrarrojo en cada envase.',
      'Infrared, on every container.',
    ),
  ],
  [
    t('Teor', 'Valoración', 'Assay'),
    t(
      'Cromatografia contra padrão oficial.',
      'Cromatografía frente a un patrón oficial.',
      'Chromatography against an official standard.',
    ),
  ],
  [
    t('Água', 'Agua', 'Water'),
    t('Titulação de Karl Fischer.', 'Valoración de Karl Fischer.', 'Karl Fischer titration.'),
  ],
  [
    t('Partículas', 'Partículas', 'Particle size'),
    t(
      'Difração a laser, em três percentis.',
      'Difracción láser, en tres percentiles.',
      'Laser diffraction, at three percentiles.',
    ),
  ],
  [
    t('Fluidez', 'Fluidez', 'Flow'),
    t(
      'Densidades aparente e compactada.',
      'Densidades aparente y compactada.',
      'Bulk and tapped density.',
    ),
  ],
  [
    t('Metais', 'Metales', 'Metals'),
    t(
      'Impurezas elementares por ICP-MS.',
      'Impurezas elementales por ICP-MS.',
      'Elemental impurities by ICP-MS.',
    ),
  ],
  [
    t('Solventes', 'Disolventes', 'Solvents'),
    t(
      'Resíduos por cromatografia gasosa.',
      'Residuos por cromatografía de gases.',
      'Residues by gas chromatography.',
    ),
  ],
  [
    t('Nitritos', 'Nitritos', 'Nitrites'),
    t(
      'Para a sua análise de risco de nitrosaminas.',
      'Para su análisis de riesgo de nitrosaminas.',
      'For your nitrosamine risk assessment.',
    ),
  ],
  [
    t('Microbiologia', 'Microbiología', 'Microbiology'),
    t(
      'Contagem total e ausência de patógenos.',
      'Recuento total y ausencia de patógenos.',
      'Total count, and no named pathogens.',
    ),
  ],
] as const;

const tests = textBlock('life-sciences-tests', {
  variant: '9 Cards Grid',
  anchorId: 'ensaios',
  title: t(
    'Nove ensaios antes de liberar um lote',
    'Nueve ensayos antes de liberar un lote',
    'Nine tests before a lot is released',
  ),
  cards: checks.map(([name, description], index) =>
    card(`release-test-${index + 1}`, { title: name, description }),
  ),
});

const audits = textBlock('life-sciences-audits', {
  variant: 'text-and-image with a button opening in a new tab',
  items: [
    passage('life-sciences-audits-text', {
      topHeading: t('Auditorias', 'Auditorías', 'Audits'),
      title: t('Venha ver de perto', 'Venga a verlo de cerca', 'Come and see for yourself'),
      richText: prose(
        t(
          'Recebemos auditores em Campinas todas as semanas. Quem não pode viajar compra o relatório de uma auditoria compartilhada, feita por terceiros.',
          'Recibimos auditores en Campinas todas las semanas. Quien no puede viajar compra el informe de una auditoría compartida, hecha por terceros.',
          'We host auditors in Campinas every week. Those who cannot travel can buy the report of a shared audit, made by a third party.',
        ),
      ),
      images: [picture('lattice-amber-52')],
      buttonLabel: t(
        'Abrir a auditoria compartilhada',
        'Abrir la auditoría compartida',
        'Open the shared audit',
      ),
      buttonLink: 'https://auditorias.example/quimora',
    }),
  ],
});

export const lifeSciences = page('life-sciences', {
  slug: marketSlugs.life,
  title,
  seoDescription: summary,
  blocks: [opening, promise, segments, tests, audits, customerPapers, help],
});
