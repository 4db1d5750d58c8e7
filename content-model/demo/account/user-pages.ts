import type { ArtworkName } from '../../../src/features/artwork/artwork';
import {
  backdrop,
  banner,
  card,
  cardBlock,
  feature,
  slide,
  t,
  userPage,
  type Translated,
} from '../writing';
import { personalBlocks } from './portal/user-pages';
import { slugOf } from './public-pages';

export const titles = {
  home: t('Início', 'Inicio', 'Home'),
  favourites: t('Favoritos', 'Favoritos', 'Favorites'),
  documents: t('Documentos', 'Documentos', 'Documents'),
};

const favouriteProducts = feature('favourite-products', {
  variant: 'Favourite products',
  title: t('Produtos favoritos', 'Productos favoritos', 'Favorite products'),
});

export const userHome = userPage('user-home', {
  slug: slugOf('userHome'),
  title: t('Área do cliente', 'Área del cliente', 'Customer area'),
  showSidebar: true,
  blocks: [
    banner('user-home-banner', {
      variant: 'Banner with user name and last access time stamp',
      title: t('Olá', 'Hola', 'Hello'),
      subtitle: t(
        'Retome de onde parou: suas amostras estão logo abaixo.',
        'Continúe donde lo dejó: sus muestras están aquí abajo.',
        'Pick up where you left off: your samples are just below.',
      ),
    }),
    ...personalBlocks,
  ],
});

export const favourites = userPage('user-favourites', {
  slug: slugOf('favourites'),
  title: titles.favourites,
  showSidebar: true,
  blocks: [
    banner('user-favourites-banner', {
      variant: 'welcome',
      slides: [
        slide('user-favourites-slide', {
          topHeading: titles.favourites,
          title: t('Sua seleção', 'Su selección', 'Your shortlist'),
          description: t(
            'Toque no coração de um produto, documento ou conteúdo para guardá-lo aqui.',
            'Toque el corazón de un producto, documento o contenido para guardarlo aquí.',
            'Press the heart on a product, document or story to keep it here.',
          ),
          image: backdrop('droplets-lagoon-25'),
        }),
      ],
    }),
    favouriteProducts,
    feature('favourite-formulations', {
      variant: 'Favourite formulations',
      title: t('Formulações favoritas', 'Formulaciones favoritas', 'Favorite formulations'),
    }),
    feature('favourite-documents', {
      variant: 'favourite documents tabs',
      title: t('Documentos favoritos', 'Documentos favoritos', 'Favorite documents'),
      anchorId: 'documentos',
    }),
    feature('favourite-content', {
      variant: 'favourite content tabs',
      title: t('Conteúdos favoritos', 'Contenidos favoritos', 'Favorite content'),
    }),
  ],
});

function choice(documentType: string, image: ArtworkName, title: Translated, text: Translated) {
  const id = `user-documents-${documentType.toLowerCase()}`;
  return card(id, { documentType, title, description: text, images: [backdrop(image)] });
}

export const documents = userPage('user-documents', {
  slug: slugOf('userDocuments'),
  title: titles.documents,
  showSidebar: true,
  blocks: [
    cardBlock('user-documents-chooser', {
      variant: 'Document-type chooser',
      title: t(
        'De que documento você precisa?',
        '¿Qué documento necesita?',
        'Which document do you need?',
      ),
      cards: [
        choice(
          'Product',
          'molecules-forest-26',
          t('Produtos', 'Productos', 'Products'),
          t(
            'Fichas técnicas e de segurança de cada ingrediente.',
            'Fichas técnicas y de seguridad de cada ingrediente.',
            'Technical and safety data sheets for each ingredient.',
          ),
        ),
        choice(
          'Formulation',
          'droplets-sage-27',
          t('Formulações', 'Formulaciones', 'Formulations'),
          t(
            'Fórmulas completas, com fases e modo de preparo.',
            'Fórmulas completas, con fases y modo de preparación.',
            'Whole formulas, with their phases and procedure.',
          ),
        ),
        choice(
          'legal',
          'contours-clay-28',
          t('Documentos legais', 'Documentos legales', 'Legal Documents'),
          t(
            'Licenças, condições de venda e declarações.',
            'Licencias, condiciones de venta y declaraciones.',
            'Licences, terms of sale and statements.',
          ),
        ),
        choice(
          'certification',
          'lattice-lagoon-29',
          t('Certificações', 'Certificaciones', 'Certifications'),
          t(
            'Os certificados que a sua auditoria vai pedir.',
            'Los certificados que pedirá su auditoría.',
            'The certificates that your audit will ask for.',
          ),
        ),
      ],
    }),
  ],
});
