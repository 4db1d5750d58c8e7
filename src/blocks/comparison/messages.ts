import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    table: 'Comparação de produtos',
    onlyDifferences: 'Mostrar só as diferenças',
    empty: 'Nenhum produto para comparar',
    hint: 'Marque “Comparar” em até quatro produtos do catálogo.',
    browse: 'Ver o catálogo',
    add: 'Adicionar outro produto',
    loading: 'Carregando…',
    gone: 'Parte dos produtos deste link saiu do catálogo.',
    notGiven: 'Não informado',
  },
  es: {
    table: 'Comparación de productos',
    onlyDifferences: 'Mostrar solo las diferencias',
    empty: 'No hay productos para comparar',
    hint: 'Marque “Comparar” en hasta cuatro productos del catálogo.',
    browse: 'Ver el catálogo',
    add: 'Añadir otro producto',
    loading: 'Cargando…',
    gone: 'Algunos productos de este enlace ya no están en el catálogo.',
    notGiven: 'No indicado',
  },
  en: {
    table: 'Product comparison',
    onlyDifferences: 'Show only the differences',
    empty: 'No products to compare',
    hint: 'Tick “Compare” on up to four products in the catalogue.',
    browse: 'Browse the catalogue',
    add: 'Add another product',
    loading: 'Loading…',
    gone: 'Some products in this link have left the catalogue.',
    notGiven: 'Not given',
  },
});
