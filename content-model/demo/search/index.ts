import { catalogueDownload } from '../catalogue';
import { card, cardBlock, feature, page, t, type DemoEntry } from '../writing';

const popularTerms = {
  niacinamide: t('Niacinamida', 'Niacinamida', 'Niacinamide'),
  squalane: t('Squalane', 'Squalane', 'Squalane'),
  panthenol: t('Panthenol', 'Panthenol', 'Panthenol'),
  xanthan: t('Xanthan Gum', 'Xanthan Gum', 'Xanthan Gum'),
  preservative: t('Conservante', 'Conservante', 'Preservative'),
  shampoo: t('Xampu', 'Champú', 'Shampoo'),
  sun: t('Proteção solar', 'Protección solar', 'Sun protection'),
};

export const relatedTerms = cardBlock('related-terms', {
  variant: 'related terms list',
  topHeading: t('Termos relacionados', 'Términos relacionados', 'Related terms'),
  title: t('Comece por um ingrediente', 'Empiece por un ingrediente', 'Start from an ingredient'),
  cards: Object.entries(popularTerms).map(([id, title]) => card(`related-term-${id}`, { title })),
});

const ingredientsSummary = t(
  'Ativos, emolientes, tensoativos e excipientes, cada um com nome INCI, número CAS e ficha técnica.',
  'Activos, emolientes, tensioactivos y excipientes, cada uno con nombre INCI, número CAS y ficha técnica.',
  'Actives, emollients, surfactants and excipients, each with its INCI name, CAS number and data sheet.',
);

export const productsPage = page('products', {
  slug: t('produtos', 'productos', 'products'),
  title: t('Produtos', 'Productos', 'Products'),
  seoDescription: ingredientsSummary,
  blocks: [
    feature('products-listing', {
      variant: 'filter area',
      title: t('Produtos', 'Productos', 'Products'),
      subtitle: ingredientsSummary,
      productType: 'Product',
    }),
    catalogueDownload,
  ],
});

const recipesSummary = t(
  'Pontos de partida para a sua bancada, com fases, percentuais e modo de preparo.',
  'Puntos de partida para su laboratorio, con fases, porcentajes y modo de preparación.',
  'Starting points for your bench, with phases, percentages and procedure.',
);

export const formulationsPage = page('formulations', {
  slug: t('formulacoes', 'formulaciones', 'formulations'),
  title: t('Formulações', 'Formulaciones', 'Formulations'),
  seoDescription: recipesSummary,
  blocks: [
    feature('formulations-listing', {
      variant: 'double filter area',
      title: t('Formulações', 'Formulaciones', 'Formulations'),
      subtitle: recipesSummary,
      productType: 'Formulation',
    }),
    relatedTerms,
  ],
});

export const searchPage = page('search', {
  slug: t('busca', 'busqueda', 'search'),
  title: t('Busca', 'Búsqueda', 'Search'),
  seoDescription: t(
    'Encontre um ingrediente ou uma formulação pelo nome, pelo INCI, pelo CAS ou pelo benefício.',
    'Encuentre un ingrediente o una formulación por su nombre, INCI, CAS o beneficio.',
    'Find an ingredient or a formulation by its name, INCI name, CAS number or benefit.',
  ),
  blocks: [
    feature('search-title', {
      variant: 'Search title block',
      title: t(
        'Encontre um produto ou formulação',
        'Encuentre un producto o una formulación',
        'Find a product or formulation',
      ),
    }),
    feature('search-bar', { variant: 'search bar', autocomplete: true, enterAction: true }),
    feature('search-results', { variant: 'search results' }),
    feature('search-media-results', {
      variant: 'Search results by media type',
      title: t('Em notícias e mídia', 'En noticias y medios', 'In news and media'),
    }),
  ],
});

const documentsSummary = t(
  'Fichas técnicas, fichas de segurança e certificados na revisão vigente. Entre na sua conta para abri-los.',
  'Fichas técnicas, hojas de seguridad y certificados en su revisión vigente. Ingrese a su cuenta para abrirlos.',
  'Technical and safety data sheets and certificates, in their current revision. Sign in to open them.',
);

export const documentList = feature('document-list', {
  variant: 'document list',
  title: t('Documentos', 'Documentos', 'Documents'),
  subtitle: documentsSummary,
});

export const documentsPage = page('documents', {
  slug: t('documentos', 'documentos', 'documents'),
  title: t('Documentos', 'Documentos', 'Documents'),
  seoDescription: documentsSummary,
  blocks: [documentList],
});

const byProduct = t('Documentos por produto', 'Documentos por producto', 'Documents by product');
const byProductSummary = t(
  'Escolha um produto ou uma formulação para ver todos os seus documentos.',
  'Elija un producto o una formulación para ver todos sus documentos.',
  'Choose a product or a formulation to see all of its documents.',
);

export const productDocumentsGrid = feature('product-documents-grid', {
  variant: 'product documents grid',
  title: byProduct,
  subtitle: byProductSummary,
});

export const documentsByProductPage = page('documents-by-product', {
  slug: t('documentos/por-produto', 'documentos/por-producto', 'documents/by-product'),
  title: byProduct,
  seoDescription: byProductSummary,
  blocks: [productDocumentsGrid],
});

export const content: DemoEntry[] = [
  productsPage,
  formulationsPage,
  searchPage,
  documentsPage,
  documentsByProductPage,
];
