import { defineMessages } from '../../messages';

export const trackingMessages = defineMessages({
  'pt-BR': {
    unknown: 'Desconhecido',
    created: { samples: 'Solicitado em', orders: 'Pedido em' },
    seller: 'Vendedor',
    trackingCode: 'Código de rastreio',
    address: 'Endereço de entrega',
    zone: 'As datas seguem o horário de Brasília (UTC−3).',
    details: 'Acompanhar',
    all: { samples: 'Todas as amostras', orders: 'Todos os pedidos' },
  },
  es: {
    unknown: 'Desconocido',
    created: { samples: 'Solicitado el', orders: 'Pedido el' },
    seller: 'Vendedor',
    trackingCode: 'Código de seguimiento',
    address: 'Dirección de entrega',
    zone: 'Las fechas están en la hora de Brasilia (UTC−3).',
    details: 'Seguir',
    all: { samples: 'Todas las muestras', orders: 'Todos los pedidos' },
  },
  en: {
    unknown: 'Unknown',
    created: { samples: 'Requested on', orders: 'Ordered on' },
    seller: 'Seller',
    trackingCode: 'Tracking code',
    address: 'Delivery address',
    zone: 'Dates are in Brasília time (UTC−3).',
    details: 'Follow',
    all: { samples: 'All samples', orders: 'All orders' },
  },
});
