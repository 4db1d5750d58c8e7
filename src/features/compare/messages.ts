import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    compare: 'Comparar',
    tray: 'Produtos para comparar',
    remove: (name: string) => `Remover ${name}`,
    clear: 'Limpar',
    pickMore: 'Escolha mais um produto',
    full: 'A comparação aceita até quatro produtos',
  },
  es: {
    compare: 'Comparar',
    tray: 'Productos para comparar',
    remove: (name) => `Quitar ${name}`,
    clear: 'Vaciar',
    pickMore: 'Elija un producto más',
    full: 'La comparación admite hasta cuatro productos',
  },
  en: {
    compare: 'Compare',
    tray: 'Products to compare',
    remove: (name) => `Remove ${name}`,
    clear: 'Clear',
    pickMore: 'Pick one more product',
    full: 'A comparison holds up to four products',
  },
});
