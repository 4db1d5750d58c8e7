import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    none: 'Não há itens para exibir',
    hint: 'Toque no coração de um item para guardá-lo aqui.',
    browse: { Products: 'Ver os produtos', Formulations: 'Ver as formulações' },
    kinds: 'Tipos de favorito',
    tabs: {
      Product: 'Produto',
      Formulation: 'Formulação',
      legal: 'Documentos Legais',
      certification: 'Certificações',
      News: 'Notícias',
      Webinar: 'Webinars',
      Video: 'Vídeos',
      Podcast: 'Podcasts',
    },
  },
  es: {
    none: 'No hay elementos para mostrar',
    hint: 'Toque el corazón de un elemento para guardarlo aquí.',
    browse: { Products: 'Ver los productos', Formulations: 'Ver las formulaciones' },
    kinds: 'Tipos de favorito',
    tabs: {
      Product: 'Producto',
      Formulation: 'Formulación',
      legal: 'Documentos Legales',
      certification: 'Certificaciones',
      News: 'Noticias',
      Webinar: 'Webinars',
      Video: 'Videos',
      Podcast: 'Pódcast',
    },
  },
  en: {
    none: 'There are no items to display',
    hint: 'Press the heart on an item to keep it here.',
    browse: { Products: 'See the products', Formulations: 'See the formulations' },
    kinds: 'Kinds of favorite',
    tabs: {
      Product: 'Product',
      Formulation: 'Formulation',
      legal: 'Legal Documents',
      certification: 'Certifications',
      News: 'News',
      Webinar: 'Webinars',
      Video: 'Videos',
      Podcast: 'Podcasts',
    },
  },
});
