// The pages that are one list.
import { feature, t, type DemoEntry, type Translated } from '../writing';
import { describedPage, folders, type Titled } from './common';
import { pressBox } from './stories';

type ListSpec = Titled & Parameters<typeof feature>[1] & { slug: Translated };

function listPage(
  id: string,
  spec: ListSpec,
  ...after: DemoEntry<'cardContainer'>[]
): DemoEntry<'page'> {
  const { slug, description, ...fields } = spec;
  const list = feature(`${id}-list`, { ...fields, subtitle: description });
  return describedPage(id, slug, spec, [list, ...after]);
}

export const newsPage = listPage('news', {
  slug: folders.news,
  variant: '(Default) with pagination, search bar and filter',
  title: t('Notícias', 'Noticias', 'News'),
  description: t(
    'Resultados de ensaios, mudanças na fábrica e o que aprendemos com cada safra.',
    'Resultados de ensayos, cambios en la planta y lo que aprendemos de cada cosecha.',
    'Test results, changes at the plant and what each harvest teaches us.',
  ),
});

export const releasesPage = listPage(
  'releases',
  {
    slug: folders.releases,
    variant: '(Big) with pagination and search bar',
    title: t('Releases', 'Comunicados de prensa', 'Press releases'),
    description: t(
      'Os anúncios oficiais da Quimora, cada um com seu arquivo para baixar.',
      'Los anuncios oficiales de Quimora, cada uno con su archivo para descargar.',
      'Quimora’s official announcements, each with a file to download.',
    ),
  },
  pressBox,
);

export const videosPage = listPage('videos', {
  slug: folders.videos,
  variant: 'Card Grid (Default) with pagination and search bar',
  mediaType: 'Video',
  title: t('Vídeos', 'Videos', 'Videos'),
  description: t(
    'Técnicas que são mais fáceis de mostrar do que de escrever, filmadas na bancada.',
    'Técnicas más fáciles de mostrar que de escribir, filmadas en el laboratorio.',
    'Techniques that are easier to show than to write down, filmed at the bench.',
  ),
});

export const podcastsPage = listPage('podcasts', {
  slug: folders.podcasts,
  variant: '(Horizontal) with pagination and search bar',
  title: t('Podcast Fase Oleosa', 'Pódcast Fase Oleosa', 'The Fase Oleosa podcast'),
  description: t(
    'Uma conversa por mês com quem formula, fabrica ou colhe.',
    'Una conversación al mes con quienes formulan, fabrican o cosechan.',
    'One conversation a month with people who formulate, manufacture or harvest.',
  ),
});

export const webinarsPage = listPage('webinars', {
  slug: folders.webinars,
  variant: '(Variant 2) with pagination, search bar',
  title: t('Webinars', 'Webinars', 'Webinars'),
  description: t(
    'Aulas de uma hora com nossos especialistas. Para assistir, basta uma conta gratuita.',
    'Clases de una hora con nuestros especialistas. Para verlas basta una cuenta gratuita.',
    'Hour-long classes with our specialists. A free account is all that you need to watch.',
  ),
});

export const archivePage = listPage('archive', {
  slug: folders.archive,
  variant: 'Card Grid (Default) with search bar',
  title: t('Acervo', 'Archivo', 'Archive'),
  description: t(
    'Tudo o que publicamos, em texto, vídeo e áudio, em uma só busca.',
    'Todo lo que publicamos, en texto, video y audio, en una sola búsqueda.',
    'All that we have published, in text, video and audio, in one search.',
  ),
});

export const calendarPage = listPage('calendar', {
  slug: t('eventos/calendario', 'eventos/calendario', 'events/calendar'),
  variant: 'Events Gallery',
  title: t('Calendário de eventos', 'Calendario de eventos', 'Calendar of events'),
  description: t(
    'Congressos, encontros e feiras, passados e futuros, por ano e por categoria.',
    'Congresos, encuentros y ferias, pasados y futuros, por año y por categoría.',
    'Congresses, meetings and fairs, past and future, by year and by category.',
  ),
});
