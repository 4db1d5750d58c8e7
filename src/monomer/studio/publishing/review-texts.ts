import { defineTexts } from '../language';

export const reviewTexts = defineTexts({
  en: {
    fix: 'Fix these before publishing',
    samples: 'These fields still have their sample text. Write your own, or remove it.',
    changes: 'What will change for visitors',
    nothing: 'Everything here is already published.',
    nothingElse: 'Everything else here is already published.',
    isNew: 'New',
    returns: 'Published again',
    changed: 'Changed',
    changedBy: (names: string) => `Changed by ${names}`,
    shared: (pages: string) => `Also shows on ${pages}`,
    more: (count: number) => `and ${count} more`,
    addedLocales: (languages: string) => `Goes out in ${languages}`,
    tooMany: (count: number, limit: number) =>
      `These are ${count} items, and ${limit} at most can be published at once. Publish some of the blocks or pictures by themselves first, from Content or Media.`,
    draftPaths:
      'These addresses are not published yet, so links to them lead nowhere until they are:',
  },
  pt: {
    fix: 'Corrija isto antes de publicar',
    samples: 'Estes campos ainda têm o texto de exemplo. Escreva o seu ou remova-o.',
    changes: 'O que vai mudar para os visitantes',
    nothing: 'Tudo aqui já está publicado.',
    nothingElse: 'Todo o resto já está publicado.',
    isNew: 'Novo',
    returns: 'Publicado de novo',
    changed: 'Alterado',
    changedBy: (names) => `Alterado por ${names}`,
    shared: (pages) => `Também aparece em ${pages}`,
    more: (count) => `e mais ${count}`,
    addedLocales: (languages) => `Sai em ${languages}`,
    tooMany: (count, limit) =>
      `São ${count} itens, e no máximo ${limit} podem ser publicados de uma vez. Publique antes alguns blocos ou imagens separadamente, em Conteúdo ou Mídia.`,
    draftPaths:
      'Estes endereços ainda não foram publicados, e até lá os links para eles não levam a lugar nenhum:',
  },
  es: {
    fix: 'Corrija esto antes de publicar',
    samples: 'Estos campos aún tienen el texto de ejemplo. Escriba el suyo o quítelo.',
    changes: 'Qué cambiará para los visitantes',
    nothing: 'Todo esto ya está publicado.',
    nothingElse: 'Todo lo demás ya está publicado.',
    isNew: 'Nuevo',
    returns: 'Se vuelve a publicar',
    changed: 'Modificado',
    changedBy: (names) => `Modificado por ${names}`,
    shared: (pages) => `También aparece en ${pages}`,
    more: (count) => `y ${count} más`,
    addedLocales: (languages) => `Sale en ${languages}`,
    tooMany: (count, limit) =>
      `Son ${count} elementos, y se pueden publicar ${limit} a la vez como máximo. Publique antes algunos bloques o imágenes por separado, desde Contenido o Medios.`,
    draftPaths:
      'Estas direcciones aún no están publicadas, y hasta entonces sus enlaces no llevan a ninguna parte:',
  },
});
