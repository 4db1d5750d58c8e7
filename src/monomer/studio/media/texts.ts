import { defineTexts } from '../language';

export const mediaTexts = defineTexts({
  en: {
    focalPoint: 'Focal point',
    focalHelp:
      'Click what matters most in the picture, or use the arrow keys. Every crop keeps it.',
    focalAt: (x: number, y: number) => `Focal point: ${x}% from the left, ${y}% from the top`,
    focalHosted:
      'This space cannot keep a focal point, so its pictures are cropped around the centre.',
    centre: 'Centre',
    crops: { banner: 'Banner', card: 'Card', square: 'Square', phone: 'Phone' },
    earlier: (count: number) => `Earlier files (${count})`,
    until: (time: string) => `Until ${time}`,
    restore: 'Restore',
    restoreFile: (name: string) => `Restore ${name}`,
    restored: 'Restored. Publish to show it to visitors.',
    views: { undescribed: 'No alt text', duplicates: 'Duplicates', unused: 'Unused' },
    show: 'Show',
    about: {
      undescribed:
        'People who cannot see a picture are read its alt text. Write one here, then publish the picture.',
      duplicates:
        'Each group holds the very same file. Keep one, and what shows the others is changed to show it.',
      unused:
        'No draft, published entry or open release links to these. Another site or a mail may still use a published file’s address.',
    },
    none: {
      undescribed: 'Every picture has an alt text',
      duplicates: 'No file is here twice',
      unused: 'Every file is in use',
    },
    altHint: 'What does it show?',
    altOf: (name: string) => `Alt text of ${name}`,
    uses: (count: number) => (count === 1 ? 'Used by 1 entry' : `Used by ${count} entries`),
    notUsed: 'Not used',
    keep: 'Keep this one',
    merged: (count: number) =>
      `${count === 1 ? '1 draft now shows' : `${count} drafts now show`} this file. Once they are published, the other copies are listed as unused.`,
    notYours: 'Your roles do not let you change all the entries that use these files.',
    changedSince: 'Someone has changed one of those fields since.',
    untitled: 'Untitled',
  },
  pt: {
    focalPoint: 'Ponto focal',
    focalHelp: 'Clique no que mais importa na imagem ou use as setas. Todos os recortes o mantêm.',
    focalAt: (x, y) => `Ponto focal: ${x}% da esquerda, ${y}% do topo`,
    focalHosted:
      'Este espaço não guarda um ponto focal, por isso as imagens são recortadas pelo centro.',
    centre: 'Centralizar',
    crops: { banner: 'Banner', card: 'Cartão', square: 'Quadrado', phone: 'Celular' },
    earlier: (count) => `Arquivos anteriores (${count})`,
    until: (time) => `Até ${time}`,
    restore: 'Restaurar',
    restoreFile: (name) => `Restaurar ${name}`,
    restored: 'Restaurado. Publique para mostrar aos visitantes.',
    views: { undescribed: 'Sem texto alternativo', duplicates: 'Duplicados', unused: 'Sem uso' },
    show: 'Mostrar',
    about: {
      undescribed:
        'Quem não pode ver uma imagem ouve o texto alternativo. Escreva-o aqui e depois publique a imagem.',
      duplicates:
        'Cada grupo tem exatamente o mesmo arquivo. Mantenha um, e o que mostra os outros passa a mostrá-lo.',
      unused:
        'Nenhum rascunho, entrada publicada ou lançamento aberto aponta para estes. Outro site ou um e-mail ainda pode usar o endereço de um arquivo publicado.',
    },
    none: {
      undescribed: 'Todas as imagens têm texto alternativo',
      duplicates: 'Nenhum arquivo está repetido',
      unused: 'Todos os arquivos estão em uso',
    },
    altHint: 'O que ela mostra?',
    altOf: (name) => `Texto alternativo de ${name}`,
    uses: (count) => (count === 1 ? 'Usado por 1 entrada' : `Usado por ${count} entradas`),
    notUsed: 'Sem uso',
    keep: 'Manter este',
    merged: (count) =>
      `${count === 1 ? '1 rascunho agora mostra' : `${count} rascunhos agora mostram`} este arquivo. Após a publicação, as outras cópias aparecem como sem uso.`,
    notYours: 'Suas funções não permitem alterar todas as entradas que usam estes arquivos.',
    changedSince: 'Alguém alterou um desses campos desde então.',
    untitled: 'Sem título',
  },
  es: {
    focalPoint: 'Punto focal',
    focalHelp:
      'Haga clic en lo más importante de la imagen o use las flechas. Todos los recortes lo conservan.',
    focalAt: (x, y) => `Punto focal: ${x}% desde la izquierda, ${y}% desde arriba`,
    focalHosted:
      'Este espacio no guarda un punto focal, así que sus imágenes se recortan por el centro.',
    centre: 'Centrar',
    crops: { banner: 'Banner', card: 'Tarjeta', square: 'Cuadrado', phone: 'Móvil' },
    earlier: (count) => `Archivos anteriores (${count})`,
    until: (time) => `Hasta ${time}`,
    restore: 'Restaurar',
    restoreFile: (name) => `Restaurar ${name}`,
    restored: 'Restaurado. Publique para mostrarlo a los visitantes.',
    views: { undescribed: 'Sin texto alternativo', duplicates: 'Duplicados', unused: 'Sin uso' },
    show: 'Mostrar',
    about: {
      undescribed:
        'Quien no puede ver una imagen oye su texto alternativo. Escríbalo aquí y después publique la imagen.',
      duplicates:
        'Cada grupo tiene exactamente el mismo archivo. Conserve uno, y lo que muestra los demás pasa a mostrarlo.',
      unused:
        'Ningún borrador, entrada publicada ni lanzamiento abierto enlaza a estos. Otro sitio o un correo aún puede usar la dirección de un archivo publicado.',
    },
    none: {
      undescribed: 'Todas las imágenes tienen texto alternativo',
      duplicates: 'Ningún archivo está repetido',
      unused: 'Todos los archivos están en uso',
    },
    altHint: '¿Qué muestra?',
    altOf: (name) => `Texto alternativo de ${name}`,
    uses: (count) => (count === 1 ? 'Usado por 1 entrada' : `Usado por ${count} entradas`),
    notUsed: 'Sin uso',
    keep: 'Conservar este',
    merged: (count) =>
      `${count === 1 ? '1 borrador muestra' : `${count} borradores muestran`} ahora este archivo. Tras publicar, las demás copias aparecen como sin uso.`,
    notYours: 'Sus roles no permiten cambiar todas las entradas que usan estos archivos.',
    changedSince: 'Alguien ha cambiado uno de esos campos desde entonces.',
    untitled: 'Sin título',
  },
});
