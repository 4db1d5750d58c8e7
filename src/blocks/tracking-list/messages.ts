import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    search: 'Número ou produto',
    status: 'Status',
    anyStatus: 'Todos',
    from: 'De',
    to: 'Até',
    bothDates: 'Informe as duas datas para filtrar por período.',
    none: 'Nenhum pedido encontrado',
    noneYet: {
      samples: 'As amostras que você pedir aparecerão aqui.',
      orders: 'Os pedidos fechados com o seu vendedor aparecerão aqui.',
    },
    clear: 'Limpar os filtros',
    count: (count: number) => (count === 1 ? '1 pedido' : `${count} pedidos`),
    help: 'Precisa de ajuda com um pedido?',
  },
  es: {
    search: 'Número o producto',
    status: 'Estado',
    anyStatus: 'Todos',
    from: 'Desde',
    to: 'Hasta',
    bothDates: 'Indique las dos fechas para filtrar por período.',
    none: 'No se encontraron pedidos',
    noneYet: {
      samples: 'Las muestras que solicite aparecerán aquí.',
      orders: 'Los pedidos acordados con su vendedor aparecerán aquí.',
    },
    clear: 'Borrar los filtros',
    count: (count) => (count === 1 ? '1 pedido' : `${count} pedidos`),
    help: '¿Necesita ayuda con un pedido?',
  },
  en: {
    search: 'Number or product',
    status: 'Status',
    anyStatus: 'All',
    from: 'From',
    to: 'To',
    bothDates: 'Give both dates to filter by period.',
    none: 'No orders found',
    noneYet: {
      samples: 'The samples that you ask for will appear here.',
      orders: 'The orders that you place with your seller will appear here.',
    },
    clear: 'Clear the filters',
    count: (count) => (count === 1 ? '1 order' : `${count} orders`),
    help: 'Need help with an order?',
  },
});
