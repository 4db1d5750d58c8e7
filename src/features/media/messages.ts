import { defineMessages } from '../../i18n/messages';

export const mediaMessages = defineMessages({
  'pt-BR': {
    types: { News: 'Notícia', Release: 'Release', Webinar: 'Webinar', Video: 'Vídeo', Podcast: 'Podcast', Event: 'Evento' },
    actions: { News: 'Ler a notícia', Release: 'Ler o release', Webinar: 'Assistir', Video: 'Assistir', Podcast: 'Ouvir', Event: 'Ver o evento' },
    details: 'Detalhes',
    news: 'Notícias',
    loading: 'Carregando…',
    noVideo: 'Este webinar ainda não tem gravação.',
    openRecording: 'Abrir a gravação',
  },
  es: {
    types: { News: 'Noticia', Release: 'Comunicado', Webinar: 'Webinar', Video: 'Video', Podcast: 'Pódcast', Event: 'Evento' },
    actions: { News: 'Leer la noticia', Release: 'Leer el comunicado', Webinar: 'Ver', Video: 'Ver', Podcast: 'Escuchar', Event: 'Ver el evento' },
    details: 'Detalles',
    news: 'Noticias',
    loading: 'Cargando…',
    noVideo: 'Este webinar aún no tiene grabación.',
    openRecording: 'Abrir la grabación',
  },
  en: {
    types: { News: 'News', Release: 'Press release', Webinar: 'Webinar', Video: 'Video', Podcast: 'Podcast', Event: 'Event' },
    actions: { News: 'Read the story', Release: 'Read the release', Webinar: 'Watch', Video: 'Watch', Podcast: 'Listen', Event: 'See the event' },
    details: 'Details',
    news: 'News',
    loading: 'Loading…',
    noVideo: 'This webinar has no recording yet.',
    openRecording: 'Open the recording',
  },
});
