import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    count: (count: number) => (count === 1 ? '1 documento' : `${count} documentos`),
    search: 'Buscar por documento ou produto',
    hint: 'Retire um filtro ou tente outra palavra.',
    oneProduct: 'Um produto',
    types: {
      Product: 'Produtos',
      Formulation: 'Formulações',
      legal: 'Documentos legais',
      certification: 'Certificações',
      technical: 'Documentos técnicos',
      catalogue: 'Catálogos',
    },
  },
  es: {
    count: (count) => (count === 1 ? '1 documento' : `${count} documentos`),
    search: 'Buscar por documento o producto',
    hint: 'Quite un filtro o pruebe con otra palabra.',
    oneProduct: 'Un producto',
    types: {
      Product: 'Productos',
      Formulation: 'Formulaciones',
      legal: 'Documentos legales',
      certification: 'Certificaciones',
      technical: 'Documentos técnicos',
      catalogue: 'Catálogos',
    },
  },
  en: {
    count: (count) => (count === 1 ? '1 document' : `${count} documents`),
    search: 'Search by document or product',
    hint: 'Remove a filter, or try another word.',
    oneProduct: 'One product',
    types: {
      Product: 'Products',
      Formulation: 'Formulations',
      legal: 'Legal documents',
      certification: 'Certifications',
      technical: 'Technical documents',
      catalogue: 'Catalogues',
    },
  },
});
