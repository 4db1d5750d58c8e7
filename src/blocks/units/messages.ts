import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': { back: 'Voltar', country: 'País', directions: 'Como chegar', cancel: 'Cancelar' },
  es: { back: 'Volver', country: 'País', directions: 'Cómo llegar', cancel: 'Cancelar' },
  en: { back: 'Back', country: 'Country', directions: 'Get directions', cancel: 'Cancel' },
});
