import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': { back: 'Voltar', by: 'Por', download: 'Baixar o release', forPress: 'Para a imprensa' },
  es: {
    back: 'Volver',
    by: 'Por',
    download: 'Descargar el comunicado',
    forPress: 'Para la prensa',
  },
  en: { back: 'Back', by: 'By', download: 'Download the release', forPress: 'For the press' },
});
