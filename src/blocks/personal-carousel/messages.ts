import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    none: 'Não há itens para exibir',
    unsuited: 'Marque mais interesses para receber sugestões.',
    preferences: 'Editar minhas preferências',
    noSamples: 'Você ainda não tem solicitações efetuadas.',
    askForSamples: 'Pedir amostras',
    others: (count: number) => `e mais ${count}`,
    kinds: 'Tipos de conteúdo',
    tabs: { news: 'Notícias', webinars: 'Webinars', videos: 'Vídeos', podcasts: 'Podcasts' },
  },
  es: {
    none: 'No hay elementos para mostrar',
    unsuited: 'Marque más intereses para recibir sugerencias.',
    preferences: 'Editar mis preferencias',
    noSamples: 'Todavía no ha realizado solicitudes.',
    askForSamples: 'Pedir muestras',
    others: (count) => `y ${count} más`,
    kinds: 'Tipos de contenido',
    tabs: { news: 'Noticias', webinars: 'Webinars', videos: 'Videos', podcasts: 'Pódcast' },
  },
  en: {
    none: 'There are no items to display',
    unsuited: 'Choose more interests to get suggestions.',
    preferences: 'Edit my preferences',
    noSamples: 'You have not made any requests yet.',
    askForSamples: 'Request samples',
    others: (count) => `and ${count} more`,
    kinds: 'Kinds of content',
    tabs: { news: 'News', webinars: 'Webinars', videos: 'Videos', podcasts: 'Podcasts' },
  },
});
