// What a site starts with when there is no demo: the pages that make it work, and nothing invented.
import * as account from './account';
import * as portal from './account/portal';
import { callUs, contactPage, writeToUs } from './account/portal/public-pages';
import { catalogueDownload, comparePage, help } from './catalogue';
import { describedPage, folders } from './media/common';
import * as search from './search';
import { plainSettings } from './settings';
import {
  backdrop,
  banner,
  feature,
  homeContent,
  menu,
  menuItem,
  siteSettings,
  slide,
  t,
} from './writing';
import { without } from './writing/without';

const summary = t(
  'Encontre um ingrediente, baixe seus documentos e peça uma amostra.',
  'Encuentre un ingrediente, descargue sus documentos y pida una muestra.',
  'Find an ingredient, download its documents and ask for a sample.',
);
const catalogue = t('Catálogo', 'Catálogo', 'Catalogue');

const home = homeContent('home', {
  seoTitle: catalogue,
  seoDescription: summary,
  blocks: [
    banner('home-banner', {
      variant: 'Big banner',
      slides: [
        slide('home-slide', {
          title: t(
            'Ingredientes e formulações',
            'Ingredientes y formulaciones',
            'Ingredients and formulations',
          ),
          description: summary,
          image: backdrop('droplets-forest-1'),
          buttonLabel: t('Ver os produtos', 'Ver los productos', 'See the products'),
          buttonLink: '/produtos',
        }),
      ],
    }),
  ],
});

const news = {
  title: t('Notícias', 'Noticias', 'News'),
  description: t('As últimas notícias.', 'Las últimas noticias.', 'The latest news.'),
};
const newsPage = describedPage('news', folders.news, news, [
  feature('news-list', {
    variant: '(Default) with pagination, search bar and filter',
    title: news.title,
  }),
]);

/** The Back button of each kind of media leads to one of these. */
const mediaLists = (
  [
    [
      'releases',
      t('Releases', 'Comunicados', 'Press releases'),
      '(Big) with pagination and search bar',
    ],
    [
      'videos',
      t('Vídeos', 'Videos', 'Videos'),
      'Card Grid (Default) with pagination and search bar',
    ],
    [
      'podcasts',
      t('Podcasts', 'Pódcasts', 'Podcasts'),
      '(Horizontal) with pagination and search bar',
    ],
    ['webinars', t('Webinars', 'Webinars', 'Webinars'), '(Variant 2) with pagination, search bar'],
    ['archive', t('Acervo', 'Archivo', 'Archive'), 'Card Grid (Default) with search bar'],
  ] as const
).map(([id, title, variant]) =>
  describedPage(id, folders[id], { title, description: title }, [
    feature(`${id}-list`, { variant, title }),
  ]),
);

const events = {
  title: t('Eventos', 'Eventos', 'Events'),
  description: t('Onde nos encontrar.', 'Dónde encontrarnos.', 'Where to meet us.'),
};
const eventsPage = describedPage('events', folders.events, events, [
  feature('calendar-list', { variant: 'Events Gallery', title: events.title }),
]);

const links = [
  menuItem('menu-products', {
    name: t('Produtos', 'Productos', 'Products'),
    page: search.productsPage,
  }),
  menuItem('menu-formulations', {
    name: t('Formulações', 'Formulaciones', 'Formulations'),
    page: search.formulationsPage,
  }),
  menuItem('menu-documents', {
    name: t('Documentos', 'Documentos', 'Documents'),
    page: search.documentsPage,
  }),
];
const company = [
  menuItem('menu-news', { name: news.title, page: newsPage }),
  menuItem('menu-events', { name: events.title, page: eventsPage }),
  menuItem('menu-contact', {
    name: t('Fale conosco', 'Contáctenos', 'Contact us'),
    page: contactPage,
    highlighted: true,
  }),
];

const menus = [
  menu('navigation-top', { key: 'top', items: [...links, ...company] }),
  menu('navigation-mobile', { key: 'mobile', items: [...links, ...company] }),
  menu('navigation-footer', {
    key: 'footer',
    items: [
      menuItem('menu-column-offer', { name: catalogue, subMenu: links }),
      menuItem('menu-column-company', {
        name: t('Empresa', 'Empresa', 'Company'),
        subMenu: company,
      }),
    ],
  }),
];

/** These name the demo's products, files, places, hours or addresses. */
const invented = [
  ...[catalogueDownload, help, search.relatedTerms, callUs, writeToUs].map(({ id }) => id),
  ...['contact-cards', 'contact-form-samples', 'contact-form-complaints'],
];

export const starterContent = without(invented, [
  home,
  comparePage,
  ...mediaLists,
  ...[search, account, portal].flatMap((area) => area.content),
  ...menus,
  siteSettings('site-settings', plainSettings),
]);
