// Blocks about the catalogue, for the pages that show them.
import { backdrop, cardBlock, feature, page, t } from '../writing';
import { catalogueFile, certificates, legalPapers } from './papers';

export const help = feature('help', {
  variant: 'Help card',
  title: t(
    'Em dúvida sobre qual grau usar?',
    '¿No sabe qué grado usar?',
    'Not sure which grade to use?',
  ),
  subtitle: t(
    'Descreva a sua fórmula, e um químico responde em até 48 horas.',
    'Describa su fórmula y un químico le responde en 48 horas.',
    'Describe your formula, and a chemist answers within 48 hours.',
  ),
});

export const catalogueDownload = feature('catalogue-download', {
  variant: 'Catalogue download card',
  title: t(
    'A linha inteira em um arquivo',
    'Toda la línea en un archivo',
    'The whole range in one file',
  ),
  subtitle: t(
    'Cada ingrediente com código e nome INCI. Para clientes cadastrados.',
    'Cada ingrediente con su código y nombre INCI. Para clientes registrados.',
    'Every ingredient with its code and INCI name. For registered customers.',
  ),
  image: backdrop('leaves-sage-20-tall'),
  catalog: catalogueFile,
});

export const customerPapers = cardBlock('customer-papers', {
  variant: 'download with authentication',
  topHeading: t('Para clientes', 'Para clientes', 'For customers'),
  title: t(
    'Certificados e declarações',
    'Certificados y declaraciones',
    'Certificates and statements',
  ),
  description: t(
    'Os papéis que a sua área regulatória vai pedir. Entre com a sua conta para baixar.',
    'Los documentos que pedirá su área regulatoria. Inicie sesión para descargarlos.',
    'The papers that your regulatory team will ask for. Sign in to download them.',
  ),
  cards: [...certificates, ...legalPapers.slice(-1)],
});

const comparing = t('Comparar produtos', 'Comparar productos', 'Compare products');
const sharing = t(
  'Até quatro, lado a lado. O endereço desta página guarda a sua escolha, para você enviar a um colega.',
  'Hasta cuatro, uno junto al otro. La dirección de esta página guarda su elección, para enviarla a un colega.',
  'Up to four, side by side. The address of this page holds your choice, so you can send it to a colleague.',
);

export const comparePage = page('compare', {
  slug: t('comparar', 'comparar', 'compare'),
  title: comparing,
  seoDescription: sharing,
  blocks: [
    feature('comparison', { variant: 'Product comparison', title: comparing, subtitle: sharing }),
    help,
  ],
});
