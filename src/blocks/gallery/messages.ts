import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    photo: 'Foto',
    video: 'Vídeo',
    position: (at: number, total: number) => `${at} de ${total}`,
  },
  es: { photo: 'Foto', video: 'Video', position: (at, total) => `${at} de ${total}` },
  en: { photo: 'Photo', video: 'Video', position: (at, total) => `${at} of ${total}` },
});
