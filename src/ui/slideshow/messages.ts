import { defineMessages } from '../../i18n/messages';

export const slideMessages = defineMessages({
  'pt-BR': {
    previous: 'Anterior',
    next: 'Próximo',
    pause: 'Pausar',
    play: 'Reproduzir',
    position: (slide: number, total: number) => `Slide ${slide} de ${total}`,
  },
  es: {
    previous: 'Anterior',
    next: 'Siguiente',
    pause: 'Pausar',
    play: 'Reproducir',
    position: (slide, total) => `Diapositiva ${slide} de ${total}`,
  },
  en: {
    previous: 'Previous',
    next: 'Next',
    pause: 'Pause',
    play: 'Play',
    position: (slide, total) => `Slide ${slide} of ${total}`,
  },
});
