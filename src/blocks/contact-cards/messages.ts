import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    talk: 'Fale conosco',
    back: 'Voltar',
    visit: 'Abrir a página',
    seller: 'Seu vendedor',
    callCentre: 'Central de atendimento',
    distributor: 'Seu distribuidor',
  },
  es: {
    talk: 'Hable con nosotros',
    back: 'Volver',
    visit: 'Abrir la página',
    seller: 'Su vendedor',
    callCentre: 'Centro de atención',
    distributor: 'Su distribuidor',
  },
  en: {
    talk: 'Talk to us',
    back: 'Back',
    visit: 'Open the page',
    seller: 'Your seller',
    callCentre: 'Call centre',
    distributor: 'Your distributor',
  },
});
