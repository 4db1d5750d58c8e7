import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    count: (count: number) => `${count} resultado(s) de busca para`,
    onlyMedia: 'Na central de mídia. Nenhum produto ou formulação tem essas palavras.',
    tabs: 'Tipo de resultado',
    Product: 'Produto',
    Formulation: 'Formulação',
    prompt: 'Digite um nome, um número CAS ou um benefício',
    media: {
      News: 'Notícias',
      Webinar: 'Webinars',
      Video: 'Vídeos',
      Release: 'Releases',
      Podcast: 'Podcasts',
      Event: 'Eventos',
    },
  },
  es: {
    count: (count) => `${count} resultado(s) de búsqueda para`,
    onlyMedia: 'En el centro de medios. Ningún producto o formulación tiene esas palabras.',
    tabs: 'Tipo de resultado',
    Product: 'Producto',
    Formulation: 'Formulación',
    prompt: 'Escriba un nombre, un número CAS o un beneficio',
    media: {
      News: 'Noticias',
      Webinar: 'Webinars',
      Video: 'Videos',
      Release: 'Comunicados',
      Podcast: 'Pódcasts',
      Event: 'Eventos',
    },
  },
  en: {
    count: (count) => `${count} search ${count === 1 ? 'result' : 'results'} for`,
    onlyMedia: 'In the media centre. No product or formulation has these words.',
    tabs: 'Type of result',
    Product: 'Product',
    Formulation: 'Formulation',
    prompt: 'Type a name, a CAS number or a benefit',
    media: {
      News: 'News',
      Webinar: 'Webinars',
      Video: 'Videos',
      Release: 'Releases',
      Podcast: 'Podcasts',
      Event: 'Events',
    },
  },
});
