import { defineTexts } from '../../language';

export const linkTexts = defineTexts({
  en: {
    untitled: 'Untitled',
    deleted: 'Deleted, or never existed',
    open: 'Open',
    remove: 'Remove',
    move: 'Move',
    choose: 'Choose existing',
    create: 'Create new',
    notCreated: 'The entry was not created. Check your connection and try again.',
    full: (max: number) => `This list is full: it takes ${max}.`,
    showMore: (hidden: number) => `Show more (${hidden} hidden)`,
    howToMove: 'Press Space to lift, the arrow keys to move, and Space again to drop.',
    position: (place: number) => `Position ${place}.`,
    notMoved: 'Not moved.',
  },
  pt: {
    untitled: 'Sem título',
    deleted: 'Excluído ou inexistente',
    open: 'Abrir',
    remove: 'Remover',
    move: 'Mover',
    choose: 'Escolher existente',
    create: 'Criar novo',
    notCreated: 'A entrada não foi criada. Verifique sua conexão e tente de novo.',
    full: (max) => `Esta lista está cheia: ela aceita ${max}.`,
    showMore: (hidden) => `Mostrar mais (${hidden} ocultos)`,
    howToMove: 'Tecle Espaço para pegar, as setas para mover e Espaço de novo para soltar.',
    position: (place) => `Posição ${place}.`,
    notMoved: 'Não foi movido.',
  },
  es: {
    untitled: 'Sin título',
    deleted: 'Eliminado o inexistente',
    open: 'Abrir',
    remove: 'Quitar',
    move: 'Mover',
    choose: 'Elegir existente',
    create: 'Crear nuevo',
    notCreated: 'No se creó la entrada. Revise su conexión e inténtelo de nuevo.',
    full: (max) => `Esta lista está llena: admite ${max}.`,
    showMore: (hidden) => `Mostrar más (${hidden} ocultos)`,
    howToMove: 'Pulse Espacio para tomar, las flechas para mover y Espacio otra vez para soltar.',
    position: (place) => `Posición ${place}.`,
    notMoved: 'No se movió.',
  },
});

const groups = {
  image: ['Images', 'Imagens', 'Imágenes'],
  audio: ['Audio', 'Áudio', 'Audio'],
  video: ['Videos', 'Vídeos', 'Vídeos'],
  plaintext: ['Plain text', 'Texto simples', 'Texto plano'],
  pdfdocument: ['PDF', 'PDF', 'PDF'],
  richtext: ['Text documents', 'Documentos de texto', 'Documentos de texto'],
  presentation: ['Presentations', 'Apresentações', 'Presentaciones'],
  spreadsheet: ['Spreadsheets', 'Planilhas', 'Hojas de cálculo'],
  archive: ['Archives', 'Arquivos compactados', 'Archivos comprimidos'],
  code: ['Code', 'Código', 'Código'],
  markup: ['Markup', 'Marcação', 'Marcado'],
  attachment: ['Other files', 'Outros arquivos', 'Otros archivos'],
};

function column(index: number): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(groups).map(([group, names]) => [group, names[index]]));
}

/** The names of the mimetype groups. */
export const groupNames = defineTexts({ en: column(0), pt: column(1), es: column(2) });
