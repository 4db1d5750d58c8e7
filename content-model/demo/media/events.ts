import { backdrop, banner, feature, slide, t } from '../writing';
import { describedPage, folders } from './common';

const events = {
  title: t('Eventos', 'Eventos', 'Events'),
  description: t(
    'Feiras, congressos e dias de bancada aberta: onde encontrar os químicos da Quimora.',
    'Ferias, congresos y días de laboratorio abierto: dónde encontrar a los químicos de Quimora.',
    'Fairs, congresses and open-bench days: where to meet Quimora’s chemists.',
  ),
};

export const eventsPage = describedPage('events', folders.events, events, [
  banner('events-banner', {
    variant: 'Thin banner',
    slides: [slide('events-slide', { ...events, image: backdrop('contours-forest-15') })],
  }),
  feature('events-upcoming', {
    variant: 'Events list',
    anchorId: 'proximos',
    title: t('Próximos encontros', 'Próximos encuentros', 'Coming up'),
    buttonLabel: t('Calendário completo', 'Calendario completo', 'Full calendar'),
    buttonLink: '/eventos/calendario',
  }),
  feature('events-past', {
    variant: 'masonry grid with filter',
    anchorId: 'anteriores',
    title: t('Por onde passamos', 'Dónde hemos estado', 'Where we have been'),
  }),
  feature('events-recorded', {
    variant: '(Variant 1) with pagination, search bar',
    anchorId: 'gravados',
    title: t('Eventos gravados', 'Eventos grabados', 'Recorded events'),
    subtitle: t('As palestras, na íntegra.', 'Las charlas, completas.', 'The talks, in full.'),
    cardsPerPage: 3,
  }),
]);
