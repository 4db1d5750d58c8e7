import { defineTexts } from '../language';

export const releaseTexts = defineTexts({
  en: {
    states: {
      none: 'Open',
      asked: 'In review',
      approved: 'Approved',
      changesWanted: 'Changes asked for',
      scheduled: 'Scheduled',
      stopped: 'Stopped',
      published: 'Published',
      archived: 'Archived',
    },
    items: (count: number) => (count === 1 ? '1 item' : `${count} items`),
    name: 'Name',
    preview: 'Preview site',
    takeOut: 'Take out of the release',
    takeOutEffect: 'What the release changes in it is discarded. Visitors notice nothing.',
    add: 'Add to the release',
  },
  pt: {
    states: {
      none: 'Aberto',
      asked: 'Em revisão',
      approved: 'Aprovado',
      changesWanted: 'Alterações pedidas',
      scheduled: 'Agendado',
      stopped: 'Interrompido',
      published: 'Publicado',
      archived: 'Arquivado',
    },
    items: (count) => (count === 1 ? '1 item' : `${count} itens`),
    name: 'Nome',
    preview: 'Pré-visualizar o site',
    takeOut: 'Tirar do lançamento',
    takeOutEffect:
      'O que o lançamento altera neste item é descartado. Os visitantes não notam nada.',
    add: 'Adicionar ao lançamento',
  },
  es: {
    states: {
      none: 'Abierto',
      asked: 'En revisión',
      approved: 'Aprobado',
      changesWanted: 'Cambios pedidos',
      scheduled: 'Programado',
      stopped: 'Detenido',
      published: 'Publicado',
      archived: 'Archivado',
    },
    items: (count) => (count === 1 ? '1 elemento' : `${count} elementos`),
    name: 'Nombre',
    preview: 'Vista previa del sitio',
    takeOut: 'Sacar del lanzamiento',
    takeOutEffect: 'Se descarta lo que el lanzamiento cambia en él. Los visitantes no notan nada.',
    add: 'Añadir al lanzamiento',
  },
});
