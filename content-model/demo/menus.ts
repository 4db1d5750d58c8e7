import { about } from './pages/about';
import { home } from './pages/home';
import { innovation } from './pages/innovation';
import { privacy } from './pages/privacy';
import { sustainability } from './pages/sustainability';
import { menu, menuItem, t, type DemoEntry, type Translated } from './writing';

/** An address is typed in Portuguese, and the site gives it in the visitor's language. */
function link(
  id: string,
  to: string | DemoEntry<'page'> | DemoEntry<'homeContent'>,
  name: string | Translated,
) {
  return menuItem(`menu-${id}`, { name, ...(typeof to === 'string' ? { url: to } : { page: to }) });
}

const companyName = t('Empresa', 'Empresa', 'Company');
const innovationName = t('Inovação', 'Innovación', 'Innovation');
const sustainabilityName = t('Sustentabilidade', 'Sostenibilidad', 'Sustainability');
const presenceName = t('Onde estamos', 'Dónde estamos', 'Where we are');

const whoWeAre = link('about', about, t('Quem somos', 'Quiénes somos', 'Who we are'));
const history = link('history', '/institucional#historia', t('História', 'Historia', 'History'));
const ethics = link(
  'ethics',
  '/institucional#etica',
  t('Canal de ética', 'Canal de ética', 'Ethics line'),
);
const ingredients = link(
  'ingredients',
  '/#ingredientes',
  t('Ingredientes', 'Ingredientes', 'Ingredients'),
);
const markets = link('markets', '/#mercados', t('Mercados', 'Mercados', 'Markets'));
const innovationLink = link('innovation', innovation, innovationName);
const sustainabilityLink = link('sustainability', sustainability, sustainabilityName);

const laboratory = link(
  'laboratory',
  '/inovacao#laboratorio',
  t('Serviços de laboratório', 'Servicios de laboratorio', 'Laboratory services'),
);

const innovationMenu = menuItem('menu-innovation-group', {
  name: innovationName,
  page: innovation,
  subMenu: [
    link('research', '/inovacao#pesquisa', t('Pesquisa', 'Investigación', 'Research')),
    link(
      'cold-processing',
      '/inovacao#processo-a-frio',
      t('Emulsões a frio', 'Emulsiones en frío', 'Cold emulsions'),
    ),
    laboratory,
  ],
});

const company = menuItem('menu-company', {
  name: companyName,
  subMenu: [
    whoWeAre,
    history,
    menuItem('menu-presence', {
      name: presenceName,
      url: '/institucional#presenca',
      subMenu: [
        link('brazil', '/institucional#brasil', t('Brasil', 'Brasil', 'Brazil')),
        link('colombia', '/institucional#colombia', t('Colômbia', 'Colombia', 'Colombia')),
        link(
          'united-states',
          '/institucional#estados-unidos',
          t('Estados Unidos', 'Estados Unidos', 'United States'),
        ),
      ],
    }),
    ethics,
  ],
});

const contact = menuItem('menu-contact', {
  name: t('Fale conosco', 'Contáctenos', 'Contact us'),
  url: '/#contato',
  highlighted: true,
});

const main = [ingredients, markets, innovationMenu, sustainabilityLink, company, contact];

const columns = [
  menuItem('menu-column-offer', {
    name: t('O que fazemos', 'Qué hacemos', 'What we do'),
    subMenu: [ingredients, markets, innovationLink, laboratory],
  }),
  menuItem('menu-column-company', {
    name: companyName,
    subMenu: [
      whoWeAre,
      history,
      sustainabilityLink,
      link('quality', '/sustentabilidade#qualidade', t('Qualidade', 'Calidad', 'Quality')),
    ],
  }),
  menuItem('menu-column-help', {
    name: t('Atendimento', 'Atención', 'Help'),
    subMenu: [
      link(
        'questions',
        '/#duvidas',
        t('Perguntas frequentes', 'Preguntas frecuentes', 'Common questions'),
      ),
      link(
        'samples',
        'mailto:amostras@quimora.example',
        t('Pedir amostras', 'Pedir muestras', 'Request samples'),
      ),
      ethics,
      link('privacy', privacy, t('Privacidade', 'Privacidad', 'Privacy')),
    ],
  }),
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
