import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    number: 'Número',
    progress: 'Andamento',
    preparing: 'Preparando',
    sent: 'Amostra enviada',
    complete: 'concluído',
    documents: 'Documentos',
    missing: 'Não encontramos este pedido',
    missingHint: 'Confira o endereço, ou procure o pedido na sua lista.',
  },
  es: {
    number: 'Número',
    progress: 'Avance',
    preparing: 'Preparando',
    sent: 'Muestra enviada',
    complete: 'completado',
    documents: 'Documentos',
    missing: 'No encontramos este pedido',
    missingHint: 'Revise la dirección, o busque el pedido en su lista.',
  },
  en: {
    number: 'Number',
    progress: 'Progress',
    preparing: 'Preparing',
    sent: 'Sample sent',
    complete: 'complete',
    documents: 'Documents',
    missing: 'We could not find this order',
    missingHint: 'Check the address, or look for the order in your list.',
  },
});
