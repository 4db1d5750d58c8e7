import { detailSlugs } from '../../../../src/features/tracking/paths';
import { feature, menuItem, t, userPage } from '../../writing';
import { Translated } from '../../writing/text';
import { slugOf } from '../public-pages';
import { basket, callUs, contactForm, writeToUs } from './public-pages';

export const titles = {
  samples: t('Amostras', 'Muestras', 'Samples'),
  orders: t('Pedidos', 'Pedidos', 'Orders'),
  contact: t('Contato', 'Contacto', 'Contact'),
};

const yourSamples = t('Suas amostras', 'Sus muestras', 'Your samples');
const followSample = t('Acompanhe sua amostra', 'Siga su muestra', 'Follow your sample');
const followOrder = t('Acompanhe seu pedido', 'Siga su pedido', 'Follow your order');

const externalLinks = [
  callUs,
  writeToUs,
  menuItem('contact-seller', {
    name: t('Falar com o vendedor', 'Hablar con el vendedor', 'Talk to your seller'),
    url: '/user/contato',
  }),
];

export const samples = userPage('user-samples', {
  slug: slugOf('samples'),
  title: titles.samples,
  showSidebar: true,
  blocks: [
    basket,
    feature('sample-list', { variant: 'sample tracking list', title: yourSamples, externalLinks }),
  ],
});

export const sampleDetail = userPage('user-sample', {
  slug: new Translated(detailSlugs.samples),
  title: followSample,
  showSidebar: true,
  blocks: [feature('sample-detail', { variant: 'samples order tracking', title: followSample })],
});

export const orders = userPage('user-orders', {
  slug: slugOf('orders'),
  title: titles.orders,
  showSidebar: true,
  blocks: [
    feature('order-list', {
      variant: 'order tracking list',
      title: t('Seus pedidos', 'Sus pedidos', 'Your orders'),
      subtitle: t(
        'Da análise à entrega, com a nota fiscal de cada um.',
        'Del análisis a la entrega, con la factura de cada uno.',
        'From analysis to delivery, each with its invoice.',
      ),
      externalLinks,
    }),
  ],
});

export const orderDetail = userPage('user-order', {
  slug: new Translated(detailSlugs.orders),
  title: followOrder,
  showSidebar: true,
  blocks: [feature('order-detail', { variant: 'products order tracking', title: followOrder })],
});

export const userContact = userPage('user-contact', {
  slug: slugOf('userContact'),
  title: titles.contact,
  showSidebar: true,
  blocks: [
    feature('seller-cards', {
      variant: 'SELLER',
      title: t(
        'Quem cuida da sua conta',
        'Quién atiende su cuenta',
        'Who looks after your account',
      ),
    }),
    contactForm,
  ],
});

export const personalBlocks = [
  feature('sample-status-cards', {
    variant: 'Scrollable request cards',
    title: yourSamples,
    moreLink: new Translated(detailSlugs.samples),
    buttonLabel: t('Ver todas', 'Ver todas', 'See all'),
    buttonLink: '/user/amostras',
  }),
  feature('recommended-products', {
    variant: 'Scrollable product cards',
    title: t('Recomendados para você', 'Recomendados para usted', 'Recommended for you'),
    subtitle: t(
      'Dos segmentos que você marcou nas preferências.',
      'De los segmentos que marcó en sus preferencias.',
      'From the segments that you chose in your preferences.',
    ),
    buttonLabel: t('Ver os produtos', 'Ver los productos', 'See the products'),
    buttonLink: '/produtos',
  }),
  feature('personalised-news', {
    variant: 'personalised news',
    title: t('Notícias dos seus assuntos', 'Noticias de sus temas', 'News on your subjects'),
  }),
  feature('media-tabs', {
    variant: 'Scrollable media cards',
    title: t('Para ler, ver e ouvir', 'Para leer, ver y escuchar', 'To read, watch and hear'),
  }),
];
