import { defineTexts } from '../language';

export const trashTexts = defineTexts({
  en: {
    about: (days: number) =>
      `What is deleted waits here for ${days} days, with its files and history.`,
    hosted: 'This space has no trash. What is deleted in it is gone at once.',
    empty: 'The trash is empty',
    file: 'File',
    deleted: (date: string) => `Deleted on ${date}`,
    by: (name: string) => `by ${name}`,
    until: (date: string) => `kept until ${date}`,
    restore: 'Restore',
    restored: 'Restored as a draft',
    open: 'Open',
    erase: 'Delete for good',
    erased: 'Deleted for good',
    eraseEffect: 'It is deleted with its files and history. This cannot be undone.',
    effect:
      'It comes back as a draft, and whatever still links to it has it again. Publish it for visitors to see it.',
    outside: 'It becomes a draft outside the release, which the release sees.',
    lacksType: 'Its content type no longer exists, so it cannot come back.',
    isIdTaken:
      'Something else has its id now, and keeps the links. It comes back as a draft with a new id.',
    lost: (fields: string) =>
      `The content model has no place for these any more, so they are left out: ${fields}.`,
    moved: (path: string, owner: string, slug: string) =>
      `${path} now belongs to “${owner}”, so it gets the slug “${slug}”.`,
    linked: (names: string) => `Also restore what it links to: ${names}`,
  },
  pt: {
    about: (days) => `O que é excluído fica aqui por ${days} dias, com seus arquivos e histórico.`,
    hosted: 'Este espaço não tem lixeira. O que é excluído nele some na hora.',
    empty: 'A lixeira está vazia',
    file: 'Arquivo',
    deleted: (date) => `Excluído em ${date}`,
    by: (name) => `por ${name}`,
    until: (date) => `guardado até ${date}`,
    restore: 'Restaurar',
    restored: 'Restaurado como rascunho',
    open: 'Abrir',
    erase: 'Excluir para sempre',
    erased: 'Excluído para sempre',
    eraseEffect: 'Será excluído com seus arquivos e histórico. Isto não pode ser desfeito.',
    effect:
      'Ele volta como rascunho, e tudo o que ainda aponta para ele o recupera. Publique-o para que os visitantes o vejam.',
    outside: 'Ele vira um rascunho fora do lançamento, que o lançamento enxerga.',
    lacksType: 'O tipo de conteúdo dele não existe mais, então ele não pode voltar.',
    isIdTaken:
      'Outro item tem agora o id dele e fica com os vínculos. Ele volta como rascunho, com um novo id.',
    lost: (fields) =>
      `O modelo de conteúdo não tem mais lugar para estes, que ficam de fora: ${fields}.`,
    moved: (path, owner, slug) =>
      `${path} agora pertence a “${owner}”, então ele recebe o slug “${slug}”.`,
    linked: (names) => `Restaurar também o que ele vincula: ${names}`,
  },
  es: {
    about: (days) => `Lo que se elimina espera aquí ${days} días, con sus archivos y su historial.`,
    hosted: 'Este espacio no tiene papelera. Lo que se elimina en él desaparece al instante.',
    empty: 'La papelera está vacía',
    file: 'Archivo',
    deleted: (date) => `Eliminado el ${date}`,
    by: (name) => `por ${name}`,
    until: (date) => `se guarda hasta el ${date}`,
    restore: 'Restaurar',
    restored: 'Restaurado como borrador',
    open: 'Abrir',
    erase: 'Eliminar para siempre',
    erased: 'Eliminado para siempre',
    eraseEffect: 'Se elimina con sus archivos y su historial. Esto no se puede deshacer.',
    effect:
      'Vuelve como borrador, y todo lo que aún enlaza con él lo recupera. Publíquelo para que los visitantes lo vean.',
    outside: 'Pasa a ser un borrador fuera del lanzamiento, que el lanzamiento ve.',
    lacksType: 'Su tipo de contenido ya no existe, así que no puede volver.',
    isIdTaken:
      'Otro elemento tiene ahora su id y se queda con los enlaces. Vuelve como borrador, con un id nuevo.',
    lost: (fields) =>
      `El modelo de contenido ya no tiene sitio para estos, que quedan fuera: ${fields}.`,
    moved: (path, owner, slug) =>
      `${path} pertenece ahora a «${owner}», así que recibe el slug «${slug}».`,
    linked: (names) => `Restaurar también lo que enlaza: ${names}`,
  },
});
