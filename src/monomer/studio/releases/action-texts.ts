import { defineTexts } from '../language';

export const actionTexts = defineTexts({
  en: {
    work: 'Work in this release',
    publish: 'Publish now',
    publishEffect: (items: string) =>
      `Visitors get all its changes at once (${items}). You can revert it afterwards.`,
    published: 'Published',
    schedule: 'Schedule',
    reschedule: 'Change the time',
    when: 'Publish on',
    scheduleEffect:
      'It takes no edits while it waits. What is published outside it until then is merged in, and a conflict stops it.',
    unschedule: 'Cancel the schedule',
    rename: 'Rename',
    remove: 'Delete release',
    removeEffect: 'Its changes and comments are deleted for good. Visitors notice nothing.',
    removePastEffect: 'It can then no longer be reverted. Visitors notice nothing.',
    revert: 'Revert',
    reverted: 'Reverted: see how',
    revertTitle: (title: string) => `Revert: ${title}`,
  },
  pt: {
    work: 'Trabalhar neste lançamento',
    publish: 'Publicar agora',
    publishEffect: (items) =>
      `Os visitantes recebem todas as alterações de uma vez (${items}). Você pode revertê-lo depois.`,
    published: 'Publicado',
    schedule: 'Agendar',
    reschedule: 'Mudar o horário',
    when: 'Publicar em',
    scheduleEffect:
      'Ele não aceita edições enquanto espera. O que for publicado fora dele até lá é incorporado, e um conflito o interrompe.',
    unschedule: 'Cancelar o agendamento',
    rename: 'Renomear',
    remove: 'Excluir lançamento',
    removeEffect:
      'As alterações e os comentários são excluídos para sempre. Os visitantes não notam nada.',
    removePastEffect: 'Ele não poderá mais ser revertido. Os visitantes não notam nada.',
    revert: 'Reverter',
    reverted: 'Revertido: ver como',
    revertTitle: (title) => `Reversão: ${title}`,
  },
  es: {
    work: 'Trabajar en este lanzamiento',
    publish: 'Publicar ahora',
    publishEffect: (items) =>
      `Los visitantes reciben todos sus cambios a la vez (${items}). Después puede revertirlo.`,
    published: 'Publicado',
    schedule: 'Programar',
    reschedule: 'Cambiar la hora',
    when: 'Publicar el',
    scheduleEffect:
      'No admite cambios mientras espera. Lo que se publique fuera de él hasta entonces se incorpora, y un conflicto lo detiene.',
    unschedule: 'Cancelar la programación',
    rename: 'Renombrar',
    remove: 'Eliminar lanzamiento',
    removeEffect:
      'Sus cambios y comentarios se eliminan para siempre. Los visitantes no notan nada.',
    removePastEffect: 'Ya no se podrá revertir. Los visitantes no notan nada.',
    revert: 'Revertir',
    reverted: 'Revertido: ver cómo',
    revertTitle: (title) => `Reversión: ${title}`,
  },
});
