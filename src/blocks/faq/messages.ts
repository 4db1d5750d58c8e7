import { defineMessages } from '../../messages';

export const messages = defineMessages({
  'pt-BR': {
    search: 'Buscar nas perguntas',
    found: (count: number) => (count === 1 ? '1 pergunta' : `${count} perguntas`),
    nothingFound: (term: string) => `Nenhuma pergunta contém “${term}”`,
    hint: 'Tente uma palavra mais curta ou confira a grafia.',
    clear: 'Limpar a busca',
    page: (page: number, total: number) => `Página ${page} de ${total}`,
    more: 'Mostrar mais perguntas',
    all: 'Ver todas as perguntas',
  },
  es: {
    search: 'Buscar en las preguntas',
    found: (count) => (count === 1 ? '1 pregunta' : `${count} preguntas`),
    nothingFound: (term) => `Ninguna pregunta contiene “${term}”`,
    hint: 'Pruebe con una palabra más corta o revise la ortografía.',
    clear: 'Borrar la búsqueda',
    page: (page, total) => `Página ${page} de ${total}`,
    more: 'Mostrar más preguntas',
    all: 'Ver todas las preguntas',
  },
  en: {
    search: 'Search the questions',
    found: (count) => (count === 1 ? '1 question' : `${count} questions`),
    nothingFound: (term) => `No question contains “${term}”`,
    hint: 'Try a shorter word, or check the spelling.',
    clear: 'Clear the search',
    page: (page, total) => `Page ${page} of ${total}`,
    more: 'Show more questions',
    all: 'See all questions',
  },
});
