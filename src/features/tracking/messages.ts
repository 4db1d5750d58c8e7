import { defineMessages } from '../../messages';

export const trackingMessages = defineMessages({
  'pt-BR': {
    unknown: 'Desconhecido',
    created: { samples: 'Solicitado em', orders: 'Pedido em' },
    seller: 'Vendedor',
    trackingCode: 'Código de rastreio',
    details: 'Acompanhar',
    all: { samples: 'Todas as amostras', orders: 'Todos os pedidos' },
  },
  es: {
    unknown: 'Desconocido',
    created: { samples: 'Solicitado el', orders: 'Pedido el' },
    seller: 'Vendedor',
    trackingCode: 'Código de seguimiento',
    details: 'Seguir',
    all: { samples: 'Todas las muestras', orders: 'Todos los pedidos' },
  },
  en: {
    unknown: 'Unknown',
    created: { samples: 'Requested on', orders: 'Ordered on' },
    seller: 'Seller',
    trackingCode: 'Tracking code',
    details: 'Follow',
    all: { samples: 'All samples', orders: 'All orders' },
  },
});
