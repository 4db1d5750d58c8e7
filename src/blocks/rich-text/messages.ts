import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    back: 'Voltar',
    file: 'Arquivo',
    open: 'Abrir',
    download: 'Baixar',
    chapters: 'Nesta seção',
    chapter: (position: number) => `Parte ${position}`,
  },
  es: {
    back: 'Volver',
    file: 'Archivo',
    open: 'Abrir',
    download: 'Descargar',
    chapters: 'En esta sección',
    chapter: (position) => `Parte ${position}`,
  },
  en: {
    back: 'Back',
    file: 'File',
    open: 'Open',
    download: 'Download',
    chapters: 'In this section',
    chapter: (position) => `Part ${position}`,
  },
});
