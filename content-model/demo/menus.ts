import { careersPage, distributorsPage } from './marketing';
import { homeCare, lifeSciences, personalCare } from './markets';
import * as media from './media';
import { about } from './pages/about';
import { home } from './pages/home';
import { innovation } from './pages/innovation';
import { privacy } from './pages/privacy';
import { sustainability } from './pages/sustainability';
import { documentsByProductPage, documentsPage, formulationsPage, productsPage } from './search';
import { menu, menuItem, t, type DemoEntry, type Translated } from './writing';

type Item = DemoEntry<'navigationItem'>;

/** An address is typed in Portuguese, and the site gives it in the visitor's language. */
function link(
  id: string,
  to: string | DemoEntry<'page'> | DemoEntry<'homeContent'>,
  name: string | Translated,
): Item {
  return menuItem(`menu-${id}`, { name, ...(typeof to === 'string' ? { url: to } : { page: to }) });
}

function group(id: string, name: Translated, ...subMenu: Item[]): Item {
  return menuItem(`menu-${id}`, { name, subMenu });
}

const products = link('products', productsPage, t('Produtos', 'Productos', 'Products'));
const formulations = link(
  'formulations',
  formulationsPage,
  t('Formulações', 'Formulaciones', 'Formulations'),
);
const documents = link('documents', documentsPage, t('Documentos', 'Documentos', 'Documents'));
const whoWeAre = link('about', about, t('Quem somos', 'Quiénes somos', 'Who we are'));
const innovationLink = link('innovation', innovation, t('Inovação', 'Innovación', 'Innovation'));
const sustainabilityLink = link(
  'sustainability',
  sustainability,
  t('Sustentabilidade', 'Sostenibilidad', 'Sustainability'),
);
const careers = link('careers', careersPage, t('Carreiras', 'Empleo', 'Careers'));
const distributors = link(
  'distributors',
  distributorsPage,
  t('Distribuidores', 'Distribuidores', 'Distributors'),
);
const ethics = link(
  'ethics',
  '/institucional#etica',
  t('Canal de ética', 'Canal de ética', 'Ethics line'),
);
const mediaCentre = link(
  'media-centre',
  media.mediaCentre,
  t('Central de mídia', 'Centro de medios', 'Media centre'),
);
const events = link('events', media.eventsPage, t('Eventos', 'Eventos', 'Events'));

const catalogueName = t('Catálogo', 'Catálogo', 'Catalogue');
const companyName = t('Empresa', 'Empresa', 'Company');
const contactName = t('Fale conosco', 'Contáctenos', 'Contact us');

const markets = [
  link('personal-care', personalCare, t('Cuidados pessoais', 'Cuidado personal', 'Personal care')),
  link(
    'life-sciences',
    lifeSciences,
    t('Ciências da vida', 'Ciencias de la vida', 'Life sciences'),
  ),
  link('home-care', homeCare, t('Cuidados com a casa', 'Cuidado del hogar', 'Home care')),
];

const presence = menuItem('menu-presence', {
  name: t('Onde estamos', 'Dónde estamos', 'Where we are'),
  url: '/institucional#presenca',
  subMenu: [
    link('brazil', '/institucional#brasil', t('Brasil', 'Brasil', 'Brazil')),
    link('colombia', '/institucional#colombia', t('Colômbia', 'Colombia', 'Colombia')),
    link(
      'united-states',
      '/institucional#estados-unidos',
      t('Estados Unidos', 'Estados Unidos', 'United States'),
    ),
    distributors,
  ],
});

const main = [
  group(
    'catalogue',
    catalogueName,
    products,
    formulations,
    documents,
    link(
      'documents-by-product',
      documentsByProductPage,
      t('Documentos por produto', 'Documentos por producto', 'Documents by product'),
    ),
  ),
  group('markets', t('Mercados', 'Mercados', 'Markets'), ...markets),
  group(
    'company',
    companyName,
    whoWeAre,
    link('history', '/institucional#nossa-história', t('História', 'Historia', 'History')),
    innovationLink,
    sustainabilityLink,
    presence,
    careers,
    ethics,
  ),
  group(
    'media',
    t('Mídia', 'Medios', 'Media'),
    mediaCentre,
    link('news', media.newsPage, t('Notícias', 'Noticias', 'News')),
    link('webinars', media.webinarsPage, t('Webinars', 'Webinars', 'Webinars')),
    link('releases', media.releasesPage, t('Releases', 'Comunicados', 'Press releases')),
    link('videos', media.videosPage, t('Vídeos', 'Videos', 'Videos')),
    link('podcasts', media.podcastsPage, t('Podcasts', 'Pódcasts', 'Podcasts')),
    link('archive', media.archivePage, t('Acervo', 'Archivo', 'Archive')),
    events,
  ),
  menuItem('menu-contact', { name: contactName, url: '/contato', highlighted: true }),
];

const columns = [
  group('column-offer', catalogueName, products, formulations, ...markets),
  group(
    'column-company',
    companyName,
    whoWeAre,
    innovationLink,
    sustainabilityLink,
    mediaCentre,
    careers,
  ),
  group(
    'column-help',
    t('Atendimento', 'Atención', 'Help'),
    link(
      'questions',
      '/#duvidas',
      t('Perguntas frequentes', 'Preguntas frecuentes', 'Common questions'),
    ),
    documents,
    distributors,
    ethics,
    link('privacy', privacy, t('Privacidade', 'Privacidad', 'Privacy')),
  ),
];

const networks = ['Facebook', 'Instagram', 'LinkedIn', 'YouTube', 'Spotify'].map((name) => {
  const id = name.toLowerCase();
  return link(id, `https://${id}.example/quimora`, name);
});

export const menus = [
  menu('navigation-top', { key: 'top', items: main }),
  menu('navigation-mobile', {
    key: 'mobile',
    items: [link('home', home, t('Início', 'Inicio', 'Home')), ...main],
  }),
  menu('navigation-footer', { key: 'footer', items: columns }),
  menu('navigation-social', { key: 'social', items: networks }),
];
