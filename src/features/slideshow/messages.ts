import { defineMessages } from '../../messages';

export const slideMessages = defineMessages({
  'pt-BR': {
    carousel: 'carrossel',
    previous: 'Anterior',
    next: 'Próximo',
    pause: 'Pausar',
    play: 'Reproduzir',
    position: (slide: number, total: number) => `Slide ${slide} de ${total}`,
  },
  es: {
    carousel: 'carrusel',
    previous: 'Anterior',
    next: 'Siguiente',
    pause: 'Pausar',
    play: 'Reproducir',
    position: (slide, total) => `Diapositiva ${slide} de ${total}`,
  },
  en: {
    carousel: 'carousel',
    previous: 'Previous',
    next: 'Next',
    pause: 'Pause',
    play: 'Play',
    position: (slide, total) => `Slide ${slide} of ${total}`,
  },
});
