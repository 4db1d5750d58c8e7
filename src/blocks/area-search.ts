export const blocks = [] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: ['related terms list'],
  baseComponent: [
    'search bar',
    'Search title block',
    'search results',
    'Search results by media type',
    'filter area',
    'double filter area',
    'product documents grid',
    'document list',
  ],
} as const;
