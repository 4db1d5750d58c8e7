import type { SiteConfig } from 'monomer/config';
import { linkedPaths } from './features/site-paths';

const item = { type: 'navigationItem', label: 'name', page: 'page', submenu: 'subMenu' } as const;
const menu = { list: 'navigation.items', item } as const;

export default {
  name: 'Quimora',
  locales: [
    { code: 'pt-BR', name: 'Português', prefix: '' },
    { code: 'es', name: 'Español', prefix: 'es' },
    { code: 'en', name: 'English', prefix: 'en' },
  ],
  routes: {
    homeContent: {
      blockFields: ['blocks'],
      title: ['seoTitle'],
      description: ['seoDescription'],
    },
    page: {
      slugField: 'slug',
      blockFields: ['blocks'],
      title: ['seoTitle', 'title'],
      description: ['seoDescription'],
    },
    loggedAreaPage: {
      slugField: 'slug',
      prefixes: { 'pt-BR': 'user', es: 'user', en: 'user' },
      isPrivate: true,
      blockFields: ['blocks'],
      title: ['title'],
    },
  },
  templates: {
    product: {
      slugField: 'slug',
      slugFrom: ['productName', 'sku'],
      prefixes: { 'pt-BR': 'produtos', es: 'productos', en: 'products' },
      replacedBy: 'page',
      title: ['productName'],
      description: ['slogan', 'description'],
      image: ['productImage'],
      blocks: [
        {
          type: 'heroBanner',
          entryField: 'product',
          fields: {
            variant: 'Banner with Contact Form',
            form: { type: 'formContainer', fields: { variant: 'Sample request form' } },
          },
        },
      ],
    },
  },
  standalone: ['textMedia', 'mediaItem', 'document', 'taxonomyTerm', 'unit', 'job'],
  frameTypes: ['navigation', 'siteSettings'],
  menus: [
    {
      ...menu,
      names: { en: 'Top menu', pt: 'Menu superior', es: 'Menú superior' },
      where: { key: 'top' },
      isMain: true,
    },
    {
      ...menu,
      names: { en: 'Phone menu', pt: 'Menu do celular', es: 'Menú del móvil' },
      where: { key: 'mobile' },
      isMain: true,
    },
    {
      ...menu,
      names: { en: 'Footer', pt: 'Rodapé', es: 'Pie de página' },
      where: { key: 'footer' },
    },
  ],
  pageFields: ['textMedia.page'],
  reservedSlugs: ['artwork', 'sitemap', 'staff', 'user', 'user-area'],
  linkedPaths,
  redirectType: 'redirect',
  fallbackImage: 'siteSettings.fallbackImage',
  protectedFields: ['document.files', 'mediaItem.webinarUrl'],
  htmlFields: ['*.description', '*.mobileDescription', '*.highlightedDescription'],
  ranges: { 'product.pHMin': 'pHMax', 'product.useLevelMin': 'useLevelMax' },
  urlFields: [
    '*.buttonLink',
    '*.button2Link',
    'card.mobileButtonLink',
    'mediaItem.subscribeButtonLink',
    'mediaItem.externalLink',
    'navigationItem.url',
    'siteSettings.careersUrl',
    'siteSettings.whistleblowingUrl',
    'unit.wazeLink',
    'unit.googleMapsLink',
  ],
} as const satisfies SiteConfig;
