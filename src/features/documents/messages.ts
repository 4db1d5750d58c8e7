import { defineMessages } from '../../messages';

export const documentMessages = defineMessages({
  'pt-BR': {
    new: 'Novo',
    updated: 'Atualizado',
    revised: 'Revisão de',
    read: 'Ler',
    download: 'Baixar',
    noFile: 'Arquivo ainda não disponível',
    inLanguage: { 'pt-BR': 'Em português', es: 'Em espanhol', en: 'Em inglês' },
    none: 'Não existem documentos para exibir',
  },
  es: {
    new: 'Nuevo',
    updated: 'Actualizado',
    revised: 'Revisión del',
    read: 'Leer',
    download: 'Descargar',
    noFile: 'Archivo aún no disponible',
    inLanguage: { 'pt-BR': 'En portugués', es: 'En español', en: 'En inglés' },
    none: 'No hay documentos para mostrar',
  },
  en: {
    new: 'New',
    updated: 'Updated',
    revised: 'Revised',
    read: 'Read',
    download: 'Download',
    noFile: 'File not available yet',
    inLanguage: { 'pt-BR': 'In Portuguese', es: 'In Spanish', en: 'In English' },
    none: 'There are no documents to show',
  },
});
