export const blocks = [] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: ['News', 'Release'],
  richTextContainer: [],
  cardContainer: [
    '3 video cards with modal',
    '6 video cards with modal',
    'ChemyCast',
    '3 cards with date, labels, title, text, button',
    '3 Cards with Date, Label, Image, Title, Text and Button',
    '3 Cards (Simple) with Date, Label, Title and Button',
    'News detail card',
    'Event detail card',
    'Podcast detail card',
    'Video detail card',
    'Webinar detail card',
  ],
  baseComponent: [
    'Card Grid (Default) with pagination and search bar',
    'Card Grid (Default) with search bar',
    '(Default) with pagination, search bar and filter',
    '(Variant 1) with pagination, search bar',
    '(Variant 2) with pagination, search bar',
    '(Horizontal) with pagination and search bar',
    '(Big) with pagination and search bar',
    'Events Gallery',
    'masonry grid with filter',
    'Events list',
  ],
} as const;
