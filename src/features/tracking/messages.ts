import { defineMessages } from '../../i18n/messages';

export const trackingMessages = defineMessages({
  'pt-BR': {
    unknown: 'Desconhecido',
    loading: 'Carregando...',
    signIn: 'Entre com uma conta de cliente para ver este conteúdo',
    logIn: 'Entrar',
    created: { samples: 'Solicitado em', orders: 'Pedido em' },
    seller: 'Vendedor',
    trackingCode: 'Código de rastreio',
    details: 'Acompanhar',
    all: { samples: 'Todas as amostras', orders: 'Todos os pedidos' },
  },
  es: {
    unknown: 'Desconocido',
    loading: 'Cargando...',
    signIn: 'Inicie sesión con una cuenta de cliente para ver este contenido',
    logIn: 'Iniciar sesión',
    created: { samples: 'Solicitado el', orders: 'Pedido el' },
    seller: 'Vendedor',
    trackingCode: 'Código de seguimiento',
    details: 'Seguir',
    all: { samples: 'Todas las muestras', orders: 'Todos los pedidos' },
  },
  en: {
    unknown: 'Unknown',
    loading: 'Loading...',
    signIn: 'Log in with a customer account to see this',
    logIn: 'Log in',
    created: { samples: 'Requested on', orders: 'Ordered on' },
    seller: 'Seller',
    trackingCode: 'Tracking code',
    details: 'Follow',
    all: { samples: 'All samples', orders: 'All orders' },
  },
});
