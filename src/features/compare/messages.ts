import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    compare: 'Comparar',
    tray: 'Produtos para comparar',
    remove: (name: string) => `Remover ${name}`,
    clear: 'Limpar',
    pickMore: 'Escolha mais um produto',
    refused: 'Já há quatro produtos. Remova um para comparar este.',
    full: 'A comparação aceita até quatro produtos',
  },
  es: {
    compare: 'Comparar',
    tray: 'Productos para comparar',
    remove: (name) => `Quitar ${name}`,
    clear: 'Vaciar',
    pickMore: 'Elija un producto más',
    refused: 'Ya hay cuatro productos. Quite uno para comparar este.',
    full: 'La comparación admite hasta cuatro productos',
  },
  en: {
    compare: 'Compare',
    tray: 'Products to compare',
    remove: (name) => `Remove ${name}`,
    clear: 'Clear',
    pickMore: 'Pick one more product',
    refused: 'You have four products already. Remove one to compare this one.',
    full: 'A comparison holds up to four products',
  },
});
